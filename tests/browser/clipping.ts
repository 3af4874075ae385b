import type { Page } from '@playwright/test'

/** Where wrapping cannot work: grids, a drawing, and sheets of paper at their true size. */
const MAY_SCROLL = '.crosstable, .file-preview table, .preview-cases table, .map-band, .paper'

/**
 * Runs in the page, so it uses nothing outside itself. Each fault is a line that starts with its kind.
 * What is typed into a field is left alone, since the caret scrolls it.
 */
function findClipping(mayScroll: string): string[] {
  const SLACK = 1.5
  const faults = new Set<string>()
  const root = document.documentElement
  const styles = new Map<Element, CSSStyleDeclaration>()
  const styleOf = (element: Element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element)
  const nameOf = (element: Element) => [element.localName, ...element.classList].join('.')
  const report = (kind: string, box: Element, text: string) =>
    faults.add(
      `${kind}: ${nameOf(box.parentElement?.closest('[class]') ?? root)} ${nameOf(box)}: ${text.trim().slice(0, 40)}`,
    )

  type Box = { left: number; right: number; top: number; bottom: number }
  const sticksOut = (lines: Box[], box: Box, axis: 'x' | 'y') => {
    const [start, end] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom']
    return lines.some((line) => line[start] < box[start] - SLACK || line[end] > box[end] + SLACK)
  }

  function isShown(element: Element | null): boolean {
    if (!element?.checkVisibility({ visibilityProperty: true })) return false
    for (let each = element; each; each = each.parentElement) {
      if (styleOf(each).clipPath === 'inset(50%)') return false
    }
    return true
  }

  /** A font's box is taller than its letters, and may reach into the next line without harm. */
  function linesOf(node: Text, start = node.data.search(/\S/), end = node.data.trimEnd().length): Box[] {
    const range = new Range()
    range.setStart(node, start)
    range.setEnd(node, end)
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }))
  }

  /** A cell, a button, or any other box that has a visible edge. */
  function isFrame(element: Element): boolean {
    const { display, backgroundColor, borderLeftWidth, borderRightWidth } = styleOf(element)
    if (['inline', 'contents'].includes(display) || element === document.body) return false
    const hasEdge = backgroundColor !== 'rgba(0, 0, 0, 0)' || borderLeftWidth !== '0px' || borderRightWidth !== '0px'
    return hasEdge || element.matches('td, th, button, [role=menuitem]')
  }

  const mayScrollSideways = (region: Element) =>
    region.matches(':is(section, main, [role=region])[aria-label]') && region.querySelector(mayScroll) !== null

  /** Follows a text outwards through its boxes. Returns the box within which it must not lie on other text. */
  function checkBoxes(node: Text, lines: Box[]): Element {
    const scrolls = { x: false, y: false }
    let [layer, floats, isFixed]: [Element | undefined, boolean, boolean] = [undefined, false, false]
    for (let box = node.parentElement; box !== root && !isFixed; box = box.parentElement) {
      const style = styleOf(box)
      for (const axis of ['x', 'y'] as const) {
        const overflow = axis === 'x' ? style.overflowX : style.overflowY
        if (scrolls[axis] || (overflow === 'visible' && (floats || !isFrame(box)))) continue
        scrolls[axis] = overflow === 'auto' || overflow === 'scroll'
        if (!sticksOut(lines, box.getBoundingClientRect(), axis)) continue
        if (!scrolls[axis]) report(overflow === 'visible' ? 'spills' : 'cut', box, node.data)
        else if (axis === 'x' && !mayScrollSideways(box)) report('scrolls', box, node.data)
      }
      isFixed = style.position === 'fixed'
      floats ||= style.position === 'absolute'
      if (floats || isFixed || style.position === 'sticky' || scrolls.x || scrolls.y) layer ??= box
    }
    const window = { left: 0, right: root.clientWidth, top: 0, bottom: root.clientHeight }
    const isOutside =
      (!scrolls.x && sticksOut(lines, window, 'x')) || (isFixed && !scrolls.y && sticksOut(lines, window, 'y'))
    if (isOutside) report('outside', node.parentElement, node.data)
    return layer ?? root
  }

  /** A column that is squeezed so far that it breaks a short word or a number has lost it too. */
  function checkWords(node: Text) {
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)[\p{L}\p{N}½]{2,9}(?![^\s,.])/gu)) {
      if (linesOf(node, index, index + word.length).length > 1) report('broken', node.parentElement, word)
    }
  }

  function checkOverlaps(placed: (Box & { node: Text; layer: Element })[]) {
    placed.sort((one, other) => one.top - other.top)
    for (const [index, one] of placed.entries()) {
      for (let next = index + 1; placed[next]?.top < one.bottom - SLACK; next++) {
        const other = placed[next]
        const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left)
        if (shared > SLACK && one.layer === other.layer && one.node !== other.node) {
          report('overlaps', one.node.parentElement, `${one.node.data.slice(0, 18)} / ${other.node.data}`)
        }
      }
    }
  }

  /** A control draws its text itself, so a copy is asked how wide it would like to be. */
  function checkControl(control: HTMLSelectElement | HTMLInputElement) {
    const isSelect = control instanceof HTMLSelectElement
    const text = isSelect ? control.selectedOptions[0]?.text : !control.value && control.placeholder
    const { font, padding, border, color } = styleOf(control)
    if (!text || color === 'rgba(0, 0, 0, 0)') return
    const copy = document.createElement(isSelect ? 'select' : 'span')
    copy.append(isSelect ? new Option(text) : text)
    Object.assign(copy.style, { font, padding, border, position: 'fixed', whiteSpace: 'pre' })
    root.append(copy)
    if (copy.offsetWidth > control.offsetWidth + SLACK) report(isSelect ? 'option' : 'placeholder', control, text)
    copy.remove()
  }

  // A long list lays out only the rows in sight, and the others have no true size.
  const layOutAll = new CSSStyleSheet()
  layOutAll.replaceSync('tr { content-visibility: visible !important }')
  document.adoptedStyleSheets = [layOutAll]

  // Whatever lies behind a dialog or a menu has been looked at before it opened.
  const scope = [...document.querySelectorAll('[role=dialog], [role=menu], dialog[open]')].at(-1) ?? document.body
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT)
  const placed = []
  while (walker.nextNode()) {
    const node = walker.currentNode as Text
    if (!node.data.trim() || !isShown(node.parentElement)) continue
    const lines = linesOf(node)
    const layer = checkBoxes(node, lines)
    if (lines.length > 1) checkWords(node)
    placed.push(...lines.map((line) => ({ ...line, node, layer })))
  }
  checkOverlaps(placed)
  for (const control of scope.querySelectorAll<HTMLSelectElement>('select, input')) {
    if (isShown(control)) checkControl(control)
  }
  if (root.scrollWidth > root.clientWidth) faults.add('sideways: the page is wider than the window')
  document.adoptedStyleSheets = []
  return [...faults]
}

/** All the text on the page that cannot be read whole where it stands. */
export const clippedText = (page: Page) => page.evaluate(findClipping, MAY_SCROLL)

/** A script that gives a page the same as `clippedText()`, for a test that asks too often to send it each time. */
export const DETECTOR = `window.clippedText = () => (${findClipping})(${JSON.stringify(MAY_SCROLL)})`
