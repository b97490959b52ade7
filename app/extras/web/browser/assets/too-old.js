/**
 * @file Tells a browser that is too old for the page. This is no module, and uses no syntax from
 * after 2009, so that any browser can run it.
 */

// Of all that the pages use, these came last: with Safari 15.6, Firefox 121 and Chrome 108.
if (!(window.CSS && CSS.supports("selector(:modal:has(a)) and (height: 1dvh)"))) {
  document.documentElement.className = "too-old";
}
