import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import type { Category, Tournament } from '../../model'
import { categoryId } from '../../model/fields'
import { MAX_CATEGORIES } from '../../model/limits'
import { categoryFields } from '../../model/settings-fields'
import { hasCategoryLike, narrowerFirst, withCategoryInPlace } from '../../tournament/categories'
import { isStale } from '../../tournament/changed-fields'
import { admitsNobody } from '../../tournament/conditions'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { seenFields } from '../../tournament/expect'
import { withSettings } from '../../tournament/update'
import { whyInconsistent } from './consistency'

/** Once categories have been paired apart, changing them would move players between competitions. */
const areFixed = ({ settings, rounds }: Tournament): boolean => settings.pairByCategory && rounds.length > 0

const saveCategory = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('save-category'), category: categoryFields, expect: seenFields }),
  decide(tournament, { category: { id, ...fields }, expect }) {
    const { categories, pairByCategory } = tournament.settings
    if (areFixed(tournament)) return refuse({ code: 'categories-are-fixed' })
    const old = categories.find((other) => other.id === id)
    if (id && !old) return refuse({ code: 'no-such-category' })
    if (old && isStale(old, expect)) return refuse({ code: 'stale' })
    if (!id && categories.length >= MAX_CATEGORIES) return refuse({ code: 'list-is-full', limit: MAX_CATEGORIES })
    if (admitsNobody(fields)) return refuse({ code: 'category-is-empty', name: fields.name })
    const category: Category = { id: id ?? `c${tournament.nextId}`, ...fields }
    const saved = id ? categories.map((other) => (other.id === id ? category : other)) : [...categories, category]
    const nextId = tournament.nextId + (id ? 0 : 1)
    return accept(
      withSettings({ ...tournament, nextId }, { categories: pairByCategory ? narrowerFirst(saved) : saved }),
      {
        kind: 'category-saved',
        name: category.name,
      },
    )
  },
})

/** Passes over those that the tournament has already, so that giving it twice changes nothing. */
const addCategories = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('add-categories'),
    categories: z
      .array(categoryFields.omit({ id: true }))
      .min(1)
      .max(MAX_CATEGORIES),
  }),
  decide(tournament, { categories: asked }) {
    if (areFixed(tournament)) return refuse({ code: 'categories-are-fixed' })
    const empty = asked.find(admitsNobody)
    if (empty) return refuse({ code: 'category-is-empty', name: empty.name })
    let { categories } = tournament.settings
    const log: LogEntry[] = []
    for (const fields of asked) {
      if (hasCategoryLike(categories, fields.name, fields)) continue
      categories = withCategoryInPlace(categories, { id: `c${tournament.nextId + log.length}`, ...fields })
      log.push({ kind: 'category-saved', name: fields.name })
    }
    if (log.length === 0) return accept(tournament, [])
    if (categories.length > MAX_CATEGORIES) return refuse({ code: 'list-is-full', limit: MAX_CATEGORIES })
    return accept(withSettings({ ...tournament, nextId: tournament.nextId + log.length }, { categories }), log)
  },
})

const removeCategory = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('remove-category'), category: categoryId }),
  decide(tournament, { category: id }) {
    const { categories } = tournament.settings
    const category = categories.find((other) => other.id === id)
    if (!category) return refuse({ code: 'no-such-category' })
    if (areFixed(tournament)) return refuse({ code: 'categories-are-fixed' })
    const players = tournament.players.map((player) =>
      player.categories.includes(id)
        ? { ...player, categories: player.categories.filter((other) => other !== id) }
        : player,
    )
    const after = withSettings(
      { ...tournament, players },
      { categories: categories.filter((other) => other !== category) },
    )
    const conflict = whyInconsistent(tournament.settings, after.settings)
    return conflict ? refuse(conflict) : accept(after, { kind: 'category-removed', name: category.name })
  },
})

export const categoryCommands = [saveCategory, addCategories, removeCategory]
