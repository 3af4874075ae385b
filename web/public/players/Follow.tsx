import { type JSX, Show } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import type { PlayerId } from '../../../core/model'
import type { PublicTournament } from '../../../core/public/model'
import { festivalPath } from '../links'
import { useSite, useVisit } from '../visit'

/** The page is the same for everyone; the script presses the buttons of those whom this phone follows. */
export function FollowButton(props: { id?: PlayerId }): JSX.Element {
  const { text } = useSite()
  return (
    <button type="button" class="button follow needs-script screen-only" data-size="small" data-follow={props.id ?? ''}>
      <span class="when-not-followed">{text.follow}</span>
      <span class="when-followed">{text.following}</span>
    </button>
  )
}

/** The script fills it with a card for each followed player. */
export function FollowedPlayers(): JSX.Element {
  return <div id="followed" class="followed screen-only" aria-live="polite" data-keep />
}

export function FindField(props: { events: readonly PublicTournament[] }): JSX.Element {
  const { text, url, language } = useSite()
  const hasShortNames = (): boolean => props.events.some(({ publishing }) => publishing.names === 'initial')
  return (
    <div class="find-field">
      <input
        class="input"
        type="search"
        name="q"
        value={url.searchParams.get('q') ?? ''}
        aria-label={text.findName}
        placeholder={hasShortNames() ? disclosureText[language].findFirstName : text.findName}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
      />
      <button type="submit" class="button">
        {text.search}
      </button>
    </div>
  )
}

/** Without a script the form leads to the list of players; with one, names appear below it as they are typed. */
export function FindPlayer(): JSX.Element {
  const { text, links, around, event } = useVisit()
  return (
    <form
      id="find"
      class="find screen-only"
      role="search"
      action={links.players}
      data-on-board={text.nowOnBoard}
      data-keep
    >
      <FindField events={[event]} />
      {/* Above the names, where a phone's keyboard does not cover it. */}
      <div role="status">
        <p class="muted nobody-found" hidden>
          {text.nobodyFound}
        </p>
        <p class="more-found" hidden>
          <span class="muted small">{text.moreFound}</span>
          <button type="button" class="button" data-size="small" data-show-all>
            <span>
              {text.showAll} (<span class="found-count" />)
            </span>
          </button>
        </p>
      </div>
      <ul class="found" />
      <Show when={around?.festival} keyed>
        {({ slug }) => (
          <button type="submit" class="button search-all" data-size="small" formaction={festivalPath(slug)}>
            {text.festival.searchAll}
          </button>
        )}
      </Show>
      <template>
        <li>
          <a class="name" href={links.players} />
          <small class="muted" />
          <FollowButton />
        </li>
      </template>
    </form>
  )
}
