/**
 * The page's own element, which is always there.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} root
 * @param {Tag} tag
 * @param {string} [name] Its class.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function find(root, tag, name) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (
    root.querySelector(name ? `${tag}.${name}` : tag)
  );
}

/**
 * Words go in as textContent, and so are never taken for markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
