import { fetchText, parseHtml } from './network'

const ID = 'possibly-old'
const ASK_EVERY_MS = 15_000

/** Whether the server marked the page, because it could not check it against the database. */
export const isPossiblyOld = (page: Document = document): boolean => page.getElementById(ID) !== null

/** Gives the page in view the mark that a fresh copy has, or none, and changes nothing else. */
export function copyMark(fresh: Document): void {
  const [shown, mark] = [document.getElementById(ID), fresh.getElementById(ID)]
  if (!mark) shown?.remove()
  else if (!shown) document.querySelector('main')?.prepend(mark)
  else if (!shown.isEqualNode(mark)) shown.replaceWith(mark)
}

/** For a page that does not follow a tournament: it loads again once the server has a checked one. */
export function reloadAfterOutage(): void {
  async function check(): Promise<void> {
    const fresh = parseHtml((await fetchText(location.href)).text)
    if (isPossiblyOld(fresh)) copyMark(fresh)
    else location.reload()
  }
  if (isPossiblyOld()) setInterval(() => document.hidden || check().catch(() => {}), ASK_EVERY_MS)
}
