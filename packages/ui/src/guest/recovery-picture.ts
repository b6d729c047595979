export interface CardText {
  title: string;
  name: string;
  key: string;
  /** What the QR code holds. */
  link: string;
  site: string;
}

const WIDTH = 720;
const HEIGHT = 960;
const QR_WIDTH = 500;

/** The card as a PNG, which a phone can keep among its photos. */
export async function drawCard({ title, name, key, link, site }: CardText): Promise<string> {
  const { qrOutline } = await import('../qr.ts');
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#fffaf0';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = '#33261c';
  pen.textAlign = 'center';

  function write(text: string, size: number, y: number): void {
    pen.font = `700 ${size}px "Nunito Variable", system-ui, sans-serif`;
    pen.fillText(text, WIDTH / 2, y, WIDTH - 60);
  }
  const groups = key.split('-');
  write(title, 36, 76);
  write(name, 48, 146);
  write(groups.slice(0, 3).join('-'), 60, 760);
  write(groups.slice(3).join('-'), 60, 830);
  write(site, 30, 906);

  const { size, path } = qrOutline(link);
  const scale = Math.floor(QR_WIDTH / size);
  pen.setTransform(scale, 0, 0, scale, Math.round((WIDTH - size * scale) / 2), 185);
  pen.fill(new Path2D(path));
  return canvas.toDataURL('image/png');
}
