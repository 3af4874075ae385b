import { nameMatcher } from '../../../core/search'
import { fetchText, reportOffline } from './network'

export type NameEntry = [id: string, name: string, note: string]

const MAX_SHOWN = 8

function itemFor(form: HTMLFormElement, home: string, [id, name, note]: NameEntry): Node {
  const item = form.querySelector('template')?.content.cloneNode(true) as DocumentFragment
  Object.assign(item.querySelector('a') as HTMLElement, { textContent: name, href: `${home}/players/${id}` })
  item.querySelector('small')?.append(note)
  item.querySelector('button')?.setAttribute('data-follow', id)
  return item
}

/** Shows names as they are typed. The list is fetched once for each revision, so typing needs no signal. */
export function startFinding(home: string, afterShowing: () => void): void {
  let names: { revision: string | undefined; entries: Promise<NameEntry[]> } | undefined

  function allNames(): Promise<NameEntry[]> {
    const { revision } = document.body.dataset
    if (names && names.revision === revision) return names.entries
    const entries = fetchText(`${home}/names`).then(({ text }) => JSON.parse(text) as NameEntry[])
    names = { revision, entries }
    entries.catch(() => {
      names = undefined
    })
    return entries
  }

  async function show(form: HTMLFormElement): Promise<void> {
    const entries = await allNames()
    const query = form.querySelector('input')?.value.trim() ?? ''
    const matches = nameMatcher(query)
    const found = query ? entries.filter(([, name]) => matches(name)).slice(0, MAX_SHOWN) : []
    form.querySelector('.found')?.replaceChildren(...found.map((entry) => itemFor(form, home, entry)))
    form.querySelector('.nobody-found')?.toggleAttribute('hidden', query === '' || found.length > 0)
    afterShowing()
  }

  function update({ target, type }: Event): void {
    const form = (target as Element).closest<HTMLFormElement>('#find')
    if (!form) return
    if (type === 'click') {
      const input = form.querySelector('input')
      if (!input || !(target as Element).closest('[data-follow]')) return
      input.value = ''
    }
    show(form).catch(reportOffline)
  }

  document.addEventListener('input', update)
  document.addEventListener('click', update)
}
