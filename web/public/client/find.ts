import { nameMatcher } from '../../../core/search'
import type { ListedName } from '../../../schema/contracts/public'
import { fetchText, reportOffline } from './network'

/** More would push the round off a phone's screen. The rest are a tap away. */
const SHOWN_AT_FIRST = 8

function itemFor(form: HTMLFormElement, home: string, query: string, [id, name, note, board]: ListedName): Node {
  const item = form.querySelector('template')?.content.cloneNode(true) as DocumentFragment
  Object.assign(item.querySelector('a') as HTMLElement, { textContent: name, href: `${home}/players/${id}` })
  item.querySelector('small')?.append(board === query ? `${form.dataset.onBoard} ${board}` : note)
  item.querySelector('button')?.setAttribute('data-follow', id)
  return item
}

/** Shows names as they are typed. The list is fetched once for each revision, so typing needs no signal. */
export function startFinding(home: string, afterShowing: () => void): void {
  let names: { revision: string | undefined; listed: Promise<ListedName[]> } | undefined

  function allNames(): Promise<ListedName[]> {
    const { revision } = document.body.dataset
    if (names && names.revision === revision) return names.listed
    const listed = fetchText(`${home}/names`).then(({ text, oldSince }) => {
      // A list that is possibly old serves this search only.
      if (oldSince !== undefined) names = undefined
      return JSON.parse(text) as ListedName[]
    })
    names = { revision, listed }
    listed.catch(() => {
      names = undefined
    })
    return listed
  }

  async function show(form: HTMLFormElement, limit: number): Promise<void> {
    const listed = await allNames()
    const query = form.querySelector('input')?.value.trim() ?? ''
    const matches = nameMatcher(query)
    const found = query ? listed.filter(([, name, , board]) => board === query || matches(name)) : []
    form
      .querySelector('.found')
      ?.replaceChildren(...found.slice(0, limit).map((name) => itemFor(form, home, query, name)))
    form.querySelector('.nobody-found')?.toggleAttribute('hidden', query === '' || found.length > 0)
    form.querySelector('.found-count')?.replaceChildren(String(found.length))
    form.querySelector('.more-found')?.toggleAttribute('hidden', found.length <= limit)
    // The button that had the focus is gone, so the focus goes on to the first name that it brought.
    if (limit > SHOWN_AT_FIRST) form.querySelectorAll<HTMLElement>('.found a')[SHOWN_AT_FIRST]?.focus()
    afterShowing()
  }

  function update({ target, type }: Event): void {
    const form = (target as Element).closest<HTMLFormElement>('#find')
    if (!form) return
    const wantsAll = (target as Element).closest('[data-show-all]') !== null
    if (type === 'click' && !wantsAll) {
      const input = form.querySelector('input')
      if (!input || !(target as Element).closest('[data-follow]')) return
      input.value = ''
    }
    show(form, wantsAll ? Infinity : SHOWN_AT_FIRST).catch(reportOffline)
  }

  document.addEventListener('input', update)
  document.addEventListener('click', update)
}
