import { confirmPage, isOlder } from './confirmed'
import { forgetWithdrawn } from './kept-cards'
import { morph } from './morph'
import { fetchText, parseHtml } from './network'
import { copyMark } from './possibly-old'
import { noticeRoundChange } from './round-change'

/** Besides its revision, a page changes with the sections that it links to and with a search in its address. */
const editionOf = (page: Document): string =>
  [
    page.body.dataset.revision,
    page.getElementById('sections')?.outerHTML,
    page.querySelector('[data-query]')?.getAttribute('data-query'),
  ].join(' ')

/** Brings the page in view up to date, and answers whether it changed. */
export async function reload(): Promise<boolean> {
  const { href, search } = location
  const { text, oldSince } = await fetchText(href)
  if (search !== location.search) return false
  const fresh = parseHtml(text)
  const { revision } = fresh.body.dataset
  confirmPage(fresh, oldSince)
  // Word that the tournament has gone private is taken at any age.
  const goesBack = oldSince !== undefined && revision !== undefined && isOlder(revision, document.body.dataset.revision)
  if (goesBack || editionOf(fresh) === editionOf(document)) {
    copyMark(fresh)
    return false
  }
  forgetWithdrawn(fresh)
  document.title = fresh.title
  noticeRoundChange(document.body, fresh.body)
  morph(document.body, fresh.body)
  return true
}
