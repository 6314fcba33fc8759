import { explain, words } from './words.js';

/**
 * Gets a route's JSON, or posts `body` to it. It throws an error whose message can be shown, with the server's `code`
 * and any `path` at fault.
 */
export async function api(route, body) {
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  let response, json;
  try {
    response = await fetch(`/api/${route}`, post);
    json = await response.json();
  } catch {
    throw new Error(words.unreachable);
  }
  if (!response.ok) throw Object.assign(new Error(explain(json)), { code: json.code, path: json.path });
  return json;
}
