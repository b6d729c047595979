// Served as it is, in the syntax that every browser reads. It runs before the client's own script.
(function () {
  function isRecentEnough() {
    // The first is the newest feature that all of the oldest supported browsers have.
    return (
      new Error('', { cause: true }).cause &&
      CSS.supports('aspect-ratio', '1') &&
      [].flatMap &&
      ''.replaceAll &&
      Object.fromEntries &&
      Promise.allSettled &&
      window.AbortController &&
      window.ResizeObserver &&
      window.queueMicrotask
    );
  }

  var notice = document.getElementById('too-old');
  if (window.CSS && isRecentEnough()) notice.parentNode.removeChild(notice);
  else notice.removeAttribute('hidden');
})();
