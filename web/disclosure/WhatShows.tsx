import { createMemo, type JSX } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import type { Player, Tournament } from '../../core/model'
import { listOf, nameList } from '../../core/text/lists'
import { isShownInPublic } from '../../core/tournament/categories'
import { isPrivate } from '../../core/tournament/publication'
import { tournamentRating } from '../../core/tournament/ratings'
import type { Language } from '../../locales/languages'
import { useLanguage } from '../ui'
import type { Disclosure } from './choice'

/** It names only what these players have, or everything while nobody is entered. */
function whatShows(tournaments: readonly Tournament[], { names, hideClubs }: Disclosure, language: Language): string {
  const t = disclosureText[language]
  const players = tournaments.flatMap((tournament) => tournament.players)
  const any = (has: (player: Player) => unknown): boolean =>
    players.length === 0 || players.some((player) => !player.hidden && has(player))
  const items = [
    t.items[names],
    !hideClubs && any(({ club }) => club) && t.items.clubs,
    tournaments.some(({ teams }) => teams.length > 0) && t.items.teams,
    any(({ federation }) => federation) && t.items.federations,
    any(({ title }) => title) && t.items.titles,
    any((player) => tournamentRating(player, 'highest')) && t.items.ratings,
    names === 'full' && any(({ fideId }) => fideId) && t.items.fideIds,
    t.items.boards,
    t.items.results,
  ].filter((item) => item !== false)
  const categories = tournaments.flatMap(({ settings }) =>
    settings.categories.flatMap((category) => (isShownInPublic(category, settings) ? category.name : [])),
  )
  const isPublic = !tournaments.every(isPrivate)
  const hidden = players.filter((player) => player.hidden).length
  return [
    t.spectatorsSee({ isPublic, items: listOf(language, items) }),
    categories.length > 0 && t.categories({ names: nameList([...new Set(categories)]) }),
    hidden > 0 && t.someHidden({ count: hidden }),
  ]
    .filter(Boolean)
    .join(' ')
}

export function WhatShows(props: { tournaments: readonly Tournament[]; value: Disclosure }): JSX.Element {
  const language = useLanguage()
  const text = createMemo(() => whatShows(props.tournaments, props.value, language()))
  return <p>{text()}</p>
}
