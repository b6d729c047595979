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
  if (window.CSS && isRecentEnough()) return void notice.parentNode.removeChild(notice);
  notice.removeAttribute('hidden');

  // The notice is English until its translations arrive, which no other browser has to fetch.
  var request = new XMLHttpRequest();
  request.open('GET', notice.getAttribute('data-translations'));
  request.onload = function () {
    var translations = JSON.parse(request.responseText);
    var found = (navigator.languages || [navigator.language])
      .map(function (tag) {
        return translations[String(tag).toLowerCase().split('-')[0]];
      })
      .filter(Boolean)[0];
    if (!found) return;
    document.documentElement.lang = found.locale;
    document.documentElement.dir = found.dir;
    notice.children[0].textContent = found.title;
    notice.children[1].textContent = found.advice;
  };
  request.send();
})();
