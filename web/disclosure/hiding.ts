import { disclosureText } from '#locales/disclosure'
import type { Player, Settings } from '../../core/model'
import { anonymousName } from '../../core/public/in-language'
import { columnsOf } from '../../core/standings/tie-breaks/columns'
import { isTeamEvent, traitsOf } from '../../core/systems/traits'
import { nameList } from '../../core/text/lists'
import { categoriesOf, isShownInPublic } from '../../core/tournament/categories'
import { tournamentRating } from '../../core/tournament/ratings'
import type { Language } from '../../locales/languages'
import { useTournament } from '../api'
import { confirm, useCommand, useLanguage, useText } from '../ui'

/** Everyone's standings stay exact, so they still give something away of a hidden player. */
export function whatStillShows(settings: Settings, player: Player, language: Language): string {
  const t = disclosureText[language]
  const tables = traitsOf(settings).ranksByCategory ? categoriesOf(player, settings) : []
  const names = tables.flatMap((category) => (isShownInPublic(category, settings) ? category.name : []))
  const usesRatings = columnsOf(settings.tieBreaks, traitsOf(settings), true).dropped.some(
    ({ problem }) => problem === 'unrated',
  )
  return [
    isTeamEvent(settings) && t.staysInTeam,
    names.length > 0 && t.keepsPlaceIn({ names: nameList(names) }),
    tournamentRating(player, settings.rating) && usesRatings && t.ratingCounts,
  ]
    .filter(Boolean)
    .join(' ')
}

/** The item of a player's menu that hides them, or shows them again. */
export function useHiding(): (player: Player) => { label: string; onSelect: () => Promise<void> } {
  const [t, language] = [useText(disclosureText), useLanguage()]
  const [live, send] = [useTournament(), useCommand()]
  return (player) => {
    const { id, name, hidden } = player
    const action = hidden ? t().unhide : t().hide
    async function onSelect(): Promise<void> {
      const help = t().hideHelp({ alias: anonymousName(player, language()) })
      const remains = whatStillShows(live.tournament().settings, player, language())
      const question = hidden
        ? { title: t().unhideTitle({ name }), body: t().atOnce }
        : { title: t().hideTitle({ name }), body: `${help} ${remains}` }
      if (await confirm({ ...question, action }))
        await send({ type: 'edit-player', player: id, changes: { hidden: !hidden } })
    }
    return { label: `${action}…`, onSelect }
  }
}
