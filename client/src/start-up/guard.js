// Runs before the page's own script, and says why when that one cannot start.
// Old syntax on purpose: this file must run on the very browsers that it turns away.
(function () {
  var root = document.documentElement;

  function isRecentEnough() {
    return Boolean(
      [].findLast &&
      window.HTMLDialogElement &&
      window.CSS &&
      CSS.supports('selector(:has(a))') &&
      CSS.supports('height', '1svh'),
    );
  }

  function wantedLanguages() {
    var locales = [].concat(navigator.languages || navigator.language);
    try {
      locales.unshift(localStorage.getItem('plouf.language'));
    } catch (_blocked) {
      // The browser's own languages will do.
    }
    return locales.concat('en').map(function (locale) {
      return String(locale).toLowerCase().split('-')[0];
    });
  }

  /** Leaves one sentence of the notice in view: that of the moment, in the visitor's language. */
  function draw() {
    var notice = document.getElementById('start-up');
    if (!notice) return;
    var lines = [].slice.call(notice.querySelectorAll('p'));
    var language = wantedLanguages().filter(function (wanted) {
      return notice.querySelector('[lang="' + wanted.replace(/\W/g, '') + '"]');
    })[0];
    lines.forEach(function (line) {
      line.hidden = line.lang !== language || line.className !== root.getAttribute('data-start-up');
    });
    notice.onclick = function (event) {
      if (event.target.tagName === 'BUTTON') location.reload();
    };
  }

  function isFatal(event) {
    var target = event.target;
    var source =
      target === window ? event.filename : target.src || (target.rel === 'stylesheet' && target.href);
    // An extension's or a translator's failure is not ours.
    return target === root || String(source).indexOf(location.origin + '/') === 0;
  }

  function onError(event) {
    if (root.getAttribute('data-start-up') !== 'loading' || !isFatal(event)) return;
    root.setAttribute('data-start-up', 'failed');
    draw();
    // A page that was just reloaded is left alone, so this tries once and never loops.
    var visit = performance.getEntriesByType('navigation')[0];
    if (visit && visit.type !== 'reload' && navigator.onLine) location.reload();
  }

  root.setAttribute('data-start-up', isRecentEnough() ? 'loading' : 'too-old');
  document.addEventListener('readystatechange', draw);
  window.addEventListener('error', onError, true);
})();
