import { conditionsText } from '#locales/conditions'
import { informationText } from '#locales/information'
import { termsText } from '#locales/terms'
import type { Information, Settings } from '../../../core/model'
import { type Agreed, type AnnouncedSection, agreed } from '../../../core/public/information'
import type { PublicTournament } from '../../../core/public/model'
import { placeOf } from '../../../core/public/sessions'
import { conditionsLine } from '../../../core/text/conditions'
import { hasConditions } from '../../../core/tournament/conditions'
import type { Site } from '../visit'
import { dotted } from '../wording'

export interface Fact {
  readonly name: string
  /** Without those of the sections that say nothing of it. */
  readonly values: readonly Agreed<string>[]
}

type Facts = Record<'description' | 'essentials' | 'regulations' | 'people', Fact[]>

/** All but the schedule, in the groups that the page shows. A fact that no section has is left out. */
export function factsOf(sections: readonly AnnouncedSection[], { language, text }: Site): Facts {
  const words = informationText[language]
  function fact(name: string, valueOf: (settings: Settings, event: PublicTournament) => string): Fact[] {
    const values = agreed(sections, (event) => valueOf(event.settings, event)).filter(({ value }) => value)
    return values.length > 0 ? [{ name, values }] : []
  }
  const typed = (field: keyof Information): Fact[] => fact(words.fields[field], ({ information }) => information[field])
  const isOpenToAll = !sections.some(({ event }) => hasConditions(event.settings.conditions))
  return {
    description: typed('description'),
    essentials: [
      fact(words.fields.venue, (_, event) => placeOf(event).join('\n')),
      fact(words.format, ({ system, roundCount, chess960, details }) =>
        dotted(
          termsText[language].systems[system],
          text.roundCount({ count: roundCount }),
          chess960 && termsText[language].settings.chess960,
          details.fideRated && words.fideRated,
        ),
      ),
      fact(words.timeControl, ({ details }) => details.timeControl),
      isOpenToAll
        ? []
        : fact(words.conditions, (settings) => conditionsLine(settings, language) || conditionsText[language].open),
      typed('fee'),
      typed('prizes'),
      typed('entry'),
    ].flat(),
    regulations: typed('regulations'),
    people: [
      typed('organiser'),
      typed('contact'),
      fact(words.chiefArbiter, ({ details }) => details.chiefArbiter),
      fact(words.deputyArbiters, ({ details }) => details.deputyArbiters.join('\n')),
    ].flat(),
  }
}
