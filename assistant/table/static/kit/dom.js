// Describing a page with `h`, and bringing the real one into line with `patch`.
// A string only ever becomes a text node or an attribute's value, so nothing typed is markup.

/** @typedef {Description | string} Content */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Description>} */
const drawnAs = new WeakMap();

/**
 * Describes an element: `h("p.note", { title: "x" }, "text", [more], isShown && other)`.
 *
 * Properties are attributes, but for these:
 * - `key`: which element this is among its siblings. A new key makes a new element, which starts
 *   its CSS animation afresh.
 * - `class`: a string, or `{ name: isOn }`. `style`: `{ "--property": value }`.
 * - `value`: set only when it differs from last time, so that typing survives a redraw.
 * - `onclick` and the like; `onmount(element)`, called once the element is in the page.
 * - `autofocus`: takes the focus when it first appears.
 * @param {string} selector
 * @param {(Kit.Props | Kit.Child)[]} contents
 */
export function h(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  const [first, ...rest] = contents;
  const props = isProps(first) ? first : {};
  const children = /** @type {Kit.Child[]} */ (isProps(first) ? rest : contents);
  const className = [...classes, ...classNames(props.class)].join(" ");
  return new Description(tag || "div", { ...props, class: className || null }, tidy(children));
}

/**
 * Makes `parent` hold `children`, keeping the elements that stay, with their focus and text.
 * @param {Element} parent
 * @param {Kit.Child} children
 */
export function patch(parent, children) {
  /** @type {Element[]} */
  const created = [];
  patchChildren(parent, tidy([children]), created);
  for (const element of created) {
    const props = drawnAs.get(element)?.props;
    const mounted = /** @type {HTMLElement} */ (element);
    if (props?.autofocus) mounted.focus();
    props?.onmount?.(mounted);
  }
}

/**
 * A frame's callback runs just before it is painted, and a task queued from there just after.
 * @param {() => unknown} callback
 */
export function afterPaint(callback) {
  requestAnimationFrame(() => setTimeout(callback));
}

/**
 * Loads a module's own style sheet: `await stylesheet(import.meta.resolve("./game.css"))`.
 * @param {string} href
 */
export function stylesheet(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

export class Description {
  /** @param {string} tag @param {Kit.Props} props @param {Content[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
    this.identity = [tag, props.key ?? classNames(props.class)[0]?.split(" ")[0]].join(" ");
  }
}

/** @param {unknown} value @returns {value is Kit.Props} */
function isProps(value) {
  return value?.constructor === Object;
}

/** @param {Kit.Props["class"]} value */
function classNames(value) {
  if (!value) return [];
  return typeof value === "string" ? [value] : Object.keys(value).filter((name) => value[name]);
}

/** @param {Kit.Child[]} children @returns {Content[]} */
function tidy(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return tidy(child);
    if (child == null || typeof child === "boolean" || child === "") return [];
    return child instanceof Description ? child : String(child);
  });
}

/** @param {Element} parent @param {Content[]} children @param {Element[]} created */
function patchChildren(parent, children, created) {
  const spare = [...parent.childNodes];
  const reused = children.map((child) => {
    const identity = child instanceof Description ? child.identity : undefined;
    const index = spare.findIndex((node) => drawnAs.get(node)?.identity === identity);
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  // Removing first means that what stays need not move, which would cost it the focus.
  for (const node of spare) node.remove();

  children.forEach((child, index) => {
    const node = reused[index] ?? create(parent, child, created);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
    if (child instanceof Description) update(/** @type {Element} */ (node), child, created);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @param {Element} parent @param {Content} child @param {Element[]} created */
function create(parent, child, created) {
  if (!(child instanceof Description)) return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
  created.push(element);
  return element;
}

/** @param {Element} element @param {Description} description @param {Element[]} created */
function update(element, description, created) {
  const before = drawnAs.get(element)?.props ?? {};
  const after = description.props;
  drawnAs.set(element, description);
  // Children come first, since a <select> cannot take a value before it has its options.
  patchChildren(element, description.children, created);
  for (const name of Object.keys({ ...before, ...after })) {
    if (name === "checked") Object.assign(element, { checked: Boolean(after.checked) });
    else if (before[name] !== after[name]) setProp(element, name, after[name], before[name]);
  }
}

/** @param {Element} element @param {string} name @param {unknown} value @param {unknown} old */
function setProp(element, name, value, old) {
  if (name === "key" || name === "onmount" || name === "autofocus") return;
  if (name.startsWith("on")) {
    Object.assign(element, { [name]: value || null });
  } else if (name === "value" && "value" in element) {
    // Even the same text, put back, would end an accent that is half typed.
    if (element.value !== value) element.value = value ?? "";
  } else if (name === "style") {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const property of Object.keys({ ...Object(old), ...Object(value) })) {
      style.setProperty(property, Object(value)[property] ?? "");
    }
  } else if (name.startsWith("aria-") && value != null) {
    element.setAttribute(name, String(value));
  } else if (value == null || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}
