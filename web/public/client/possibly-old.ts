import { checkOf, confirm, confirmedAt, confirmPage } from './confirmed'
import { morph } from './morph'
import { fetchText, parseHtml } from './network'

const ID = 'possibly-old'
const ASK_EVERY_MS = 15_000

/** Whether the server marked the page, because it could not check it against the database. */
export const isPossiblyOld = (): boolean => document.getElementById(ID) !== null

/** Notes when the page that the browser loaded was true. That is unknown if it came from the browser's own cache. */
export function confirmLoadedPage(): void {
  const seconds = document.getElementById(ID)?.dataset.seconds
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (seconds) confirmPage(document, checkOf(Date.now() - performance.now(), seconds))
  else if (load?.transferSize !== 0) confirmPage(document)
}

/** Makes a copy's mark tell the age of the page in view. A mark lists the wording for each minute up to its own. */
function giveOwnAge(mark: HTMLElement): void {
  const minutes = Math.floor((Date.now() - confirmedAt(document.body.dataset.revision)) / 60_000)
  const ages = mark.dataset.ages?.split('|') ?? []
  const [own, ofCopy] = [ages[minutes], ages.at(-1)]
  if (own && ofCopy) mark.textContent = mark.textContent.replace(ofCopy, own)
}

/** Marks the page in view, with its own age, if a fresh copy is marked. Changes nothing else. */
export function copyMark(fresh: Document): void {
  const [shown, mark] = [document.getElementById(ID), fresh.getElementById(ID)]
  if (!mark) return shown?.remove()
  giveOwnAge(mark)
  if (!shown) document.querySelector('main')?.prepend(mark)
  else if (shown.textContent !== mark.textContent) shown.replaceWith(mark)
}

/** For a page that does not follow a tournament: it loads again once the server has a checked one. */
export function reloadAfterOutage(): void {
  async function check(): Promise<void> {
    const { text, oldSince } = await fetchText(location.href)
    if (oldSince === undefined) return location.reload()
    if (oldSince <= confirmedAt(undefined)) return copyMark(parseHtml(text))
    confirm(undefined, oldSince)
    morph(document.body, parseHtml(text).body)
  }
  if (isPossiblyOld()) setInterval(() => document.hidden || check().catch(() => {}), ASK_EVERY_MS)
}
