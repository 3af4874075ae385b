import type { Participant } from '../standings/scores/participant'

/** A name after its title, if there is one. */
export const titled = (player: Pick<Participant, 'title' | 'name'> | null | undefined): string =>
  [player?.title, player?.name].filter(Boolean).join(' ')
