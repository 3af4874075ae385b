import { type Accessor, createComputed, on } from 'solid-js'

/**
 * A player or team that was entered here gets another id if a colleague has given out the same one. A dialog that is
 * open must then follow, or it would act on the colleague's.
 */
export function createIdFollower<Entrant extends { readonly id: string; readonly name: string }>(
  entrants: Accessor<readonly Entrant[]>,
  opened: Accessor<string | undefined>,
  follow: (entrant: Entrant) => void,
): void {
  createComputed(
    on(entrants, (present, earlier = []) => {
      const id = opened()
      const old = id && earlier.find((entrant) => entrant.id === id)
      if (!old) return
      const namesakes = present.filter(({ name }) => name === old.name)
      if (namesakes.some((entrant) => entrant.id === id)) return
      const moved = namesakes.find((entrant) => !earlier.some((one) => one.id === entrant.id && one.name === old.name))
      if (moved) follow(moved)
    }),
  )
}
