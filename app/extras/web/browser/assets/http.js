/** @file Asking the server over HTTP. */

/**
 * As `fetch`, but it gives null if the server cannot be reached, or takes longer than `ms`.
 * `AbortSignal.timeout` would be shorter, but came only with Safari 16.
 * @param {number} ms
 * @param {string} url
 * @param {RequestInit} options
 */
export function fetchWithin(ms, url, options = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return fetch(url, { ...options, signal: controller.signal }).catch(() => null);
}
