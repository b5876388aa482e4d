// A browser that cannot run the page is told so, and never left empty. It may not know modules, let alone Fluent,
// so this is a plain ES5 script with its own words, in every language at once.

(function () {
  var isPhone = document.body.className === 'phone';

  var isBrowserEdition = document.documentElement.hasAttribute('data-edition');

  /** @typedef {Record<string, string>} Words */

  /** @type {Words} */
  var OLD_PHONE = {
    'zh-Hans': '这个浏览器太旧，打不开博饼。请升级系统或微信（iPhone 需 iOS 15 或以上），或请主持人替你博。',
    'zh-Hant': '這個瀏覽器太舊，打不開博餅。請更新系統或微信（iPhone 需 iOS 15 或以上），或請主持人替你博。',
    en: 'This browser is too old for Bobing. Update the phone or WeChat (an iPhone needs iOS 15), or ask the host to throw for you.',
  };

  /** @type {Words} */
  var OLD_COMPUTER = {
    'zh-Hans': '这台电脑用来显示博饼的组件太旧了。请升级到 NEEDED 或更新的版本，再打开博饼。你的记录都还在。',
    'zh-Hant': '這台電腦用來顯示博餅的元件太舊了。請更新到 NEEDED 或更新的版本，再打開博餅。你的記錄都還在。',
    en: 'The part of this computer that draws Bobing is too old. Update to NEEDED or later, and start Bobing again. Your history is safe.',
  };

  /** @type {Words} */
  var OLD_BROWSER = {
    'zh-Hans':
      '这个浏览器打不开博饼。请用 Safari（iOS）15.4、Chrome 或 Edge 105、Firefox 121 或更新的版本，并允许 WebAssembly（锁定模式会关掉它）。',
    'zh-Hant':
      '這個瀏覽器打不開博餅。請用 Safari（iOS）15.4、Chrome 或 Edge 105、Firefox 121 或更新的版本，並允許 WebAssembly（封閉模式會關掉它）。',
    en: 'This browser cannot run Bobing. It needs Safari (iOS) 15.4, Chrome or Edge 105, or Firefox 121, and WebAssembly, which Lockdown Mode turns off.',
  };

  /** @type {Words} */
  var NOT_LOADED = {
    'zh-Hans': '博饼没有加载完。请检查网络，再刷新页面。',
    'zh-Hant': '博餅沒有載入完。請檢查網路，再重新整理頁面。',
    en: 'Bobing did not finish loading. Check the connection, and reload the page.',
  };

  var OLD = isPhone ? OLD_PHONE : isBrowserEdition ? OLD_BROWSER : OLD_COMPUTER;

  function needed() {
    if (/Mac/.test(navigator.platform)) return 'macOS 12.3';
    return /Win/.test(navigator.platform) ? 'Microsoft Edge WebView2 105' : 'WebKitGTK 2.36';
  }

  /** Each came with the very versions that `.tooling/lint/browsers.js` names. */
  function isNewEnough() {
    if (isBrowserEdition && !window.WebAssembly) return false;
    var newest = isPhone ? '(aspect-ratio: 1)' : 'selector(:has(a))';
    return Boolean(window.CSS && CSS.supports && CSS.supports(newest));
  }

  /** @param {Words} words */
  function explain(words) {
    var message = document.createElement('main');
    message.className = 'too-old';
    Object.keys(words).forEach(function (language) {
      var line = message.appendChild(document.createElement('p'));
      line.lang = language;
      line.textContent = words[language].replace('NEEDED', needed());
    });
    document.body.insertBefore(message, document.body.firstChild);
  }

  if (!isNewEnough()) explain(OLD);

  /** @param {ErrorEvent} event */
  function explainFailure(event) {
    if (document.querySelector('.too-old, #screen > *')) return;
    // A browser can pass that test and still fail to read a module.
    if (event.error instanceof SyntaxError) explain(OLD);
    else if (isBrowserEdition && event.target instanceof HTMLScriptElement) explain(NOT_LOADED);
  }

  addEventListener('error', explainFailure, true);
})();
