const isSameKind = (shown: Node, fresh: Node): boolean =>
  shown.nodeName === fresh.nodeName && (shown as Element).id === (fresh as Element).id

function copyAttributes(shown: Element, fresh: Element): void {
  // What the reader has folded open stays open.
  const isOurs = (name: string): boolean => name !== 'open'
  for (const name of shown.getAttributeNames().filter(isOurs)) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name)
  }
  for (const { name, value } of fresh.attributes) {
    if (isOurs(name) && shown.getAttribute(name) !== value) shown.setAttribute(name, value)
  }
}

export function morphChildren(shown: Element, fresh: Element): void {
  const [old, next] = [[...shown.childNodes], [...fresh.childNodes]]
  next.forEach((node, index) => {
    const present = old[index]
    if (!present) shown.append(node)
    else if (!isSameKind(present, node)) present.replaceWith(node)
    else if (present instanceof Element) morph(present, node as Element)
    else if (present.nodeValue !== node.nodeValue) present.nodeValue = node.nodeValue
  })
  for (const node of old.slice(next.length)) node.remove()
}

/** Changes only what differs, so that focus, scrolling and half-typed text survive. `data-keep` is left alone. */
export function morph(shown: Element, fresh: Element): void {
  if (shown.hasAttribute('data-keep') || shown.isEqualNode(fresh)) return
  copyAttributes(shown, fresh)
  morphChildren(shown, fresh)
}
