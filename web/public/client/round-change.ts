const MARK = 'data-round-changed'

const roundInPlayOn = (body: HTMLElement): string | undefined =>
  body.querySelector<HTMLElement>('[data-round-in-play]')?.dataset.roundInPlay

const hideNotice = (): void => document.documentElement.removeAttribute(MARK)

/** Boards change in place, which is easily missed. So the notice of another round stays until the next tap or key. */
export function noticeRoundChange(shown: HTMLElement, fresh: HTMLElement): void {
  if (roundInPlayOn(shown) === roundInPlayOn(fresh)) return
  document.documentElement.setAttribute(MARK, '')
  for (const type of ['click', 'keydown']) document.addEventListener(type, hideNotice, { once: true })
}
