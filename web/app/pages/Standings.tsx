import '../../site/system-styles'
import type { JSX } from 'solid-js'
import { RANKING_PARTS } from '../../site/ranking-parts'
import { StandingsPage } from '../../standings/StandingsPage'

export default function Standings(): JSX.Element {
  return <StandingsPage rankingParts={RANKING_PARTS} />
}
