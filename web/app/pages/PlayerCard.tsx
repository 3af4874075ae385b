import '../../site/system-styles'
import type { JSX } from 'solid-js'
import { RANKING_PARTS } from '../../site/ranking-parts'
import { PlayerCardPage } from '../../standings/PlayerCardPage'

export default function PlayerCard(): JSX.Element {
  return <PlayerCardPage rankingParts={RANKING_PARTS} />
}
