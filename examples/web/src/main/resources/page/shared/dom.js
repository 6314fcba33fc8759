// A small virtual DOM: it describes elements as data, and patches the document. A string only ever becomes a text
// node or an attribute's value, so nothing that a player types can turn into markup. Elements are kept from one
// drawing to the next, which preserves focus, half-typed text and running transitions.

const SVG = 'http://www.w3.org/2000/svg';
const PROPERTIES = new Set(['value', 'defaultValue', 'checked']);
const drawn = new WeakMap();

/**
 * Describes an element, as in h('button.primary', { onclick }, 'Pass'). Beside attributes and handlers, the optional
 * props take `key` (an identity among siblings), `is` (classes by condition) and `vars` (CSS custom properties).
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const hasProps = rest[0]?.constructor === Object;
  const { key, is = {}, vars = {}, ...props } = hasProps ? rest.shift() : {};
  props.class = [...classes, ...Object.keys(is).filter((name) => is[name])].join(' ') || undefined;
  return new Description(tag, key, props, vars, rest);
}

class Description {
  constructor(tag, key, props, vars, children) {
    Object.assign(this, { tag, key, props, vars, children });
  }
}

/** Makes these the children of `parent`. Arrays may nest; null, undefined and false stand for nothing. */
export function draw(parent, children) {
  const wanted = identified(children, '');
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id;
    if (wanted.has(id)) kept.set(id, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? create(parent, child);
    if (child instanceof Description) update(node, drawn.get(node)?.child, child);
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { id, child });
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function identified(children, path, found = new Map()) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) {
      identified(child, `${path}${index}/`, found);
    } else if (child != null && child !== false) {
      found.set(`${path}${child.key === undefined ? index : `#${child.key}`} ${child.tag}`, child);
    }
  });
  return found;
}

function create(parent, child) {
  if (!(child instanceof Description)) return document.createTextNode('');
  const inSvg = child.tag === 'svg' || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function update(element, before, after) {
  if (before === after) return;
  // Children come first, since a select can only take the value of an option that it has.
  draw(element, after.children);
  for (const name of Object.keys({ ...before?.props, ...after.props })) {
    const value = after.props[name];
    if (name.startsWith('on')) {
      element[name] = value ?? null;
    } else if (PROPERTIES.has(name)) {
      if (String(element[name]) !== String(value ?? '')) element[name] = value ?? '';
    } else if (value !== before?.props[name]) {
      setAttribute(element, name, value);
    }
  }
  for (const name of Object.keys({ ...before?.vars, ...after.vars })) {
    if (after.vars[name] !== before?.vars[name]) element.style.setProperty(`--${name}`, after.vars[name] ?? '');
  }
}

function setAttribute(element, name, value) {
  const spelledOut = name.startsWith('aria-');
  if (value == null || (value === false && !spelledOut)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelledOut ? '' : value);
}

/** Returns `make(0)` to `make(count - 1)`. */
export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
