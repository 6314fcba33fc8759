// The part of JSON Patch (RFC 6902) that the server uses: add, remove and replace, below the root.

/** Changes the document in place. */
export function applyPatch(document, patch) {
  for (const { op, path, value } of patch) {
    const [, ...keys] = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = keys.pop();
    const parent = keys.reduce((node, key) => node[key], document);
    if (Array.isArray(parent)) parent.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') delete parent[last];
    else parent[last] = value;
  }
}
