import morphdom from 'morphdom'

function needsUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  // What the reader has folded open stays open.
  fresh.toggleAttribute('open', shown.hasAttribute('open'))
  return !shown.hasAttribute('data-keep') && !shown.isEqualNode(fresh)
}

/** Changes only what differs, so that focus, scrolling and half-typed text survive. `data-keep` is left alone. */
export function morph(shown: HTMLElement, fresh: HTMLElement, { childrenOnly = false } = {}): void {
  const focused = document.activeElement
  morphdom(shown, fresh, { childrenOnly, onBeforeElUpdated: needsUpdate })
  // An element with an id is moved when something comes before it, and a move drops the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true })
}
