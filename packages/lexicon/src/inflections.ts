// Regular endings, in capitals and without accents. They make some forms that do not exist, so the
// results are only ever used to pick from a dictionary.

export type Inflected = 'es' | 'fr';

/** By the infinitive's ending: those that a child uses, and then the rest. */
const CONJUGATIONS: Record<Inflected, Record<string, [string, string]>> = {
  es: {
    AR: [
      'AR O AS A AMOS AN E ES EN ASTE ARON ABA ABAS ABAN ANDO ADO ADA ADOS ADAS AD ARE ARA ARIA',
      `AIS EMOS EIS ASTEIS ABAMOS ABAIS ARAS AREMOS AREIS ARAN ARIAS ARIAMOS ARIAIS
      ARIAN ARAMOS ARAIS ASE ASES ASEMOS ASEIS ASEN ARES AREN ARSE`,
    ],
    ER: [
      'ER O ES E EMOS EN I ISTE IO IMOS IERON IA IAS IAN IENDO IDO IDA IDOS IDAS',
      `EIS A AS AMOS AIS AN ISTEIS IAMOS IAIS ED ERE ERAS ERA EREMOS EREIS ERAN ERIA ERIAS ERIAMOS
      ERIAIS ERIAN IERA IERAS IERAMOS IERAIS IERAN IESE IESES IESEMOS IESEIS IESEN IERE IERES
      IEREMOS IEREIS IEREN ERSE`,
    ],
    IR: ['IR O ES E IMOS EN I ISTE IO IERON IA IAS IAN IENDO IDO IDA IDOS IDAS', ''],
  },
  fr: {
    ER: [
      'ER E ES ONS EZ ENT AIS AIT AIENT ANT EE EES A ERA ERAI ERAS',
      `IONS IEZ AI AS AMES ATES ERENT ERONS EREZ ERONT ERAIS ERAIT ERIONS ERIEZ ERAIENT
      ASSE ASSES AT ASSIONS ASSIEZ ASSENT`,
    ],
    IR: ['IR I IE IS IT IES ISSONS ISSEZ ISSENT ISSAIT IRA', ''],
  },
};

/** The Spanish stem keeps its sound before an E: CAGAR, CAGUE. */
function joined(stem: string, ending: string, language: Inflected): string {
  if (language !== 'es' || !ending.startsWith('E')) return stem + ending;
  return stem.replace(/G$/, 'GU').replace(/C$/, 'QU').replace(/Z$/, 'C') + ending;
}

export function conjugate(
  infinitive: string,
  language: Inflected,
  which: 'usual' | 'all',
): string[] {
  const [stem, kind] = [infinitive.slice(0, -2), infinitive.slice(-2)];
  const [usual = '', rest = ''] = CONJUGATIONS[language][kind] ?? [];
  const endings = (which === 'all' ? `${usual} ${rest}` : usual).match(/\S+/g) ?? [];
  return endings.map((ending) => (kind === 'AR' ? joined(stem, ending, language) : stem + ending));
}

export function pluralOf(word: string, language: Inflected): string {
  if (/[SX]$/.test(word)) return word;
  if (language === 'fr') return /(AU|EU)$/.test(word) ? `${word}X` : `${word}S`;
  return /[AEIOU]$/.test(word) ? `${word}S` : `${word.replace(/Z$/, 'C')}ES`;
}
