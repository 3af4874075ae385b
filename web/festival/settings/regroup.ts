import { sectionName } from '../../../core/festivals/new-section'
import type { Festival } from '../../../schema/contracts/festival'
import { type Answer, type LiveFestival, request } from '../../api'
import { mayEdit } from '../../frame/rights'
import { commandsTo, type SendOptions, withConfirmation } from '../../ui'

type Outline = Pick<Festival, 'name' | 'sections'>

/** A section that is still called after its festival and label goes on being so. One that was named by hand stays. */
async function renameSections(live: LiveFestival, before: Outline, after: Outline): Promise<void> {
  for (const section of live.sections().filter(mayEdit)) {
    const [old, name] = [before, after].map((outline) =>
      sectionName(outline.name, outline.sections.find(({ id }) => id === section.id)?.label ?? ''),
    )
    if (name === old || section.tournament().settings.name !== old) continue
    await commandsTo(section)({ type: 'update-settings', changes: { name }, expect: { name: old } })
  }
}

/** Changes the name, labels or order. It starts from the server's latest, so that it undoes nothing of a colleague's. */
export async function changeFestival(
  live: LiveFestival,
  change: (present: Outline) => Partial<Outline>,
  options?: SendOptions,
): Promise<Answer<unknown>> {
  await live.reload()
  const before = live.festival()
  const changes = change(before)
  const body = { name: changes.name, sections: changes.sections?.map(({ id, label }) => ({ id, label })) }
  const answer = await withConfirmation(
    () => request('PATCH', '/festivals/{id}', { params: { id: live.id }, body }),
    options,
  )
  if (!answer.ok) return answer
  await live.reload()
  await renameSections(live, before, live.festival())
  return answer
}
