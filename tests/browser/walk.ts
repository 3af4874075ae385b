import type { Page } from '@playwright/test'
import { LANGUAGES, type Language } from '../../locales/languages'
import { DETECTOR } from './clipping'
import { DESKTOP } from './support'

const NARROW = { width: 360, height: 740 }
const BUTTONS = 'button:not(:disabled, [type=submit])'
const ENTRIES = '[role=menuitem]:not([data-disabled])'

/** The server draws these in one language. The app changes its language where it stands. */
const isServerDrawn = (address: string) => /^\/(t|f|c|enter)(\/|$)/.test(address)

/** Addresses that differ only in a player, a team, a number or a query lead to the same screen. */
const kindOf = (address: string) =>
  address
    .replace(/\/([pt])\d+/, '/$1')
    .replace(/(\/\d+)?(\?.*)?$/, '')
    .replace(/\/\d+\//, '/1/')

/** Runs in the page: while `refusesWrites` is set, any button can be pressed without changing the event. */
function guardPage() {
  const send = window.fetch
  window.fetch = (address, init) =>
    window.refusesWrites && (init?.method ?? 'GET') !== 'GET'
      ? Promise.resolve(Response.json({ code: 'forbidden', message: '' }, { status: 403 }))
      : send(address, init)
  window.open = () => null
  window.print = () => {}
  Element.prototype.requestFullscreen = async () => {}
}

/**
 * Runs in the page: moves within the app without loading it again, by way of a page that is known by its icon. It gives
 * false if the app asks whether to leave a form that a button has filled.
 */
async function moveWithinApp(address: string) {
  window.refusesWrites = false
  for (const to of ['/nowhere', address]) {
    history.pushState(null, '', to)
    dispatchEvent(new PopStateEvent('popstate'))
    const hasArrived = () => !document.querySelector('.lucide-search-x') === (to === address)
    while (!hasArrived()) {
      await new Promise(requestAnimationFrame)
      if (!hasArrived() && document.querySelector('[role=dialog]')) return false
    }
  }
  return true
}

/** Runs in the page: opens every fold, and describes the page once it has been drawn. */
async function nextFrame() {
  for (const fold of document.querySelectorAll('details')) fold.open = true
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  const has = (selector: string) => document.querySelector(selector) !== null
  // A button spins for as long as its dialog asks for ticks.
  const spinner = has('[role=dialog]') ? '[role=dialog] .spinner' : '.spinner'
  return {
    isLoading: has(`.loading, ${spinner}, progress`) || !document.body.innerText,
    hasDialog: has('[role=dialog], dialog[open]'),
    hasMenu: has('[role=menu]'),
  }
}

/** Runs in the page: the clipped text, and the title of any open dialog, in each of these languages. */
async function speakAndCheck({ languages, endIn }: { languages: Language[]; endIn: Language }) {
  async function speak(language: Language) {
    // biome-ignore lint/suspicious/noDocumentCookie: this is where the app keeps the choice.
    document.cookie = `lang=${language}; path=/`
    dispatchEvent(new Event('languagechange'))
    // The app turns once it has fetched the texts. A public page stays as the server drew it.
    const isApp = document.querySelector('script[src^="/assets/"]') !== null
    while (isApp && document.documentElement.lang !== language) await new Promise((later) => setTimeout(later, 5))
  }
  const found = []
  for (const language of languages) {
    await speak(language)
    // These two place their text by what they measure, which takes until the frame after next.
    if (document.querySelector('.hall, [role=menu]')) {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
    }
    found.push({
      language,
      title: document.querySelector('[role=dialog] h2')?.textContent,
      faults: window.clippedText(),
    })
  }
  await speak(endIn)
  return found
}

/** Runs in the page: the controls that are in view, each with a kind that its likes share. */
const describeControls = (controls: HTMLElement[]) =>
  controls.flatMap((control, index) => {
    const row = control.closest('tr, li, article')
    // In a row the label holds somebody's name, so the control's place tells its kind.
    const place = row && `${row.className} ${control.className} ${[...row.querySelectorAll('button')].indexOf(control)}`
    const label = (control.ariaLabel ?? control.textContent).replace(/\d+/g, '1')
    const opensMenu = /menu|true/.test(control.ariaHasPopup)
    const isInTopBar = control.closest('.top-bar') !== null
    return control.checkVisibility() ? { index, label, kind: place ?? label, opensMenu, isInTopBar } : []
  })

/** Goes wherever the links, buttons and menus lead, and gathers the clipped text in each language at both widths. */
export class Walk {
  /** Each fault, with the screen on which it first showed. */
  readonly faults = new Map<string, string>()
  readonly addresses: string[] = []
  dialogCount = 0
  readonly #pressed = new Set<string>()
  readonly #requests = new Set<unknown>()
  #language: Language = 'en'

  constructor(readonly page: Page) {}

  async start() {
    await this.page.addInitScript(guardPage)
    await this.page.addInitScript(DETECTOR)
    await this.page.setViewportSize(DESKTOP)
    await this.page.goto('/')
    this.page.on('request', (request) => this.#requests.add(request))
    this.page.on('requestfinished', (request) => this.#requests.delete(request))
    this.page.on('requestfailed', (request) => this.#requests.delete(request))
    this.page.on('filechooser', () => {})
    return this
  }

  #here() {
    const { pathname, search } = new URL(this.page.url())
    return pathname + search
  }

  /** Waits until nothing is loading, and tells what is open then. */
  async #settle() {
    for (;;) {
      const state = await this.page.evaluate(nextFrame)
      if (!state.isLoading && this.#requests.size === 0) return state
    }
  }

  async #speak(language: Language) {
    await this.page.evaluate(speakAndCheck, { languages: [], endIn: language })
  }

  /** Checks the screen as it stands. Tells whether it is a dialog whose title stayed in one language. */
  async look(name: string, languages = isServerDrawn(this.#here()) ? [this.#language] : [...LANGUAGES]) {
    const check = () => this.page.evaluate(speakAndCheck, { languages, endIn: this.#language })
    const titles = new Set<string | undefined>()
    for (const size of [NARROW, DESKTOP]) {
      await this.page.setViewportSize(size)
      let found = await check()
      // A menu or a chart needs a moment to follow the window.
      if (found.some(({ faults }) => faults.length > 0)) found = await this.#settle().then(check)
      for (const { language, title, faults } of found) {
        titles.add(title)
        for (const fault of faults) {
          if (!this.faults.has(fault)) this.faults.set(fault, `${name}, ${language}, ${size.width} px`)
        }
      }
    }
    return titles.size < languages.length && !titles.has(undefined)
  }

  async open(address: string, { reload = false } = {}) {
    const needsLoading = reload || [address, this.#here()].some((each) => isServerDrawn(each) || each === '/nowhere')
    const hasMoved = !needsLoading && (await this.page.evaluate(moveWithinApp, address))
    if (!hasMoved) await this.page.goto(address).then(() => this.#requests.clear())
    await this.#settle()
  }

  /** The first control of a kind that has not had its turn. A menu has a turn on each page, since its entries differ. */
  async #nextControl(selector: string, address: string) {
    const controls = await this.page.locator(selector).evaluateAll(describeControls)
    return controls
      .map((control) => {
        const where = control.opensMenu && !control.isInTopBar ? address : ''
        return { ...control, selector, kind: `${this.#language} ${where} ${control.kind}` }
      })
      .find(({ kind }) => !this.#pressed.has(kind))
  }

  async #press({ selector, index }: { selector: string; index: number }) {
    await this.page.evaluate(
      (control) => {
        window.refusesWrites = true
        document.querySelectorAll<HTMLElement>(control.selector)[control.index].focus()
      },
      { selector, index },
    )
    await this.page.keyboard.press('Enter')
    let state = await this.#settle()
    // An entry acts only after its menu has closed.
    if (selector === ENTRIES) {
      do state = await this.#settle()
      while (state.hasMenu)
    }
    if (state.hasDialog) this.dialogCount++
  }

  /** Back to the page as it was before a button was pressed. */
  async #returnTo(address: string) {
    await this.page.keyboard.press('Escape')
    const { hasDialog, hasMenu } = await this.#settle()
    const reload = hasDialog || hasMenu
    if (reload || this.#here().split('?')[0] !== address.split('?')[0]) await this.open(address, { reload })
  }

  /** A question is worded when it is asked, so it is asked again in the other languages. */
  async #askInOtherLanguages(address: string, name: string, controls: { selector: string; index: number }[]) {
    for (const language of LANGUAGES.filter((other) => other !== this.#language)) {
      await this.#returnTo(address)
      await this.#speak(language)
      for (const control of controls) await this.#press(control)
      await this.look(name, [language])
    }
  }

  /** Presses each kind of button once, and each entry of the menus that they open. Gives the addresses they led to. */
  async #pressAll(address: string) {
    const reached: string[] = []
    const seenMenus = new Set<string>()
    for (let button; (button = await this.#nextControl(BUTTONS, address)); await this.#returnTo(address)) {
      await this.#press(button)
      // The top bar's menus change the language and sign out.
      const entry = !button.isInTopBar && (await this.#nextControl(ENTRIES, address))
      if (button.opensMenu && !seenMenus.has(button.kind)) await this.look(`${address} › ${button.label}`)
      seenMenus.add(button.kind)
      this.#pressed.add((entry || button).kind)
      if (entry) await this.#press(entry)
      else if (button.opensMenu) continue

      const controls = entry ? [button, entry] : [button]
      const name = [address, ...controls.map(({ label }) => label)].join(' › ')
      reached.push(this.#here())
      if (await this.look(name)) await this.#askInOtherLanguages(address, name, controls)
    }
    return reached
  }

  /** Checks one address with all that its buttons show, and gives the addresses that it leads to. It ends in English. */
  async #visit(address: string) {
    const links: string[] = []
    for (const language of isServerDrawn(address) ? LANGUAGES.toReversed() : LANGUAGES.slice(0, 1)) {
      this.#language = language
      await this.#speak(language)
      await this.open(address)
      await this.look(address)
      const anchors = this.page.locator('a[href^="/"]:not([download], [type="text/calendar"])')
      links.push(...(await anchors.evaluateAll((all) => all.map((link) => link.pathname + link.search))))
      links.push(...(await this.#pressAll(this.#here())))
    }
    this.addresses.push(address)
    return links
  }

  /** Visits these addresses, and each new kind of address that they lead to within `scope`. */
  async from(starts: string[], scope?: RegExp) {
    const queue = [...starts]
    const kinds = new Set(starts.map(kindOf))
    for (const address of queue) {
      for (const link of await this.#visit(address)) {
        if (!scope?.test(link) || kinds.has(kindOf(link))) continue
        kinds.add(kindOf(link))
        queue.push(link)
      }
    }
  }
}
