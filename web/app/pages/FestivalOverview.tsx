import type { JSX } from 'solid-js'
import { OverviewPage } from '../../festival/overview/OverviewPage'
import { DESK_EXTENSIONS } from './desk-extensions'

export default function FestivalOverview(): JSX.Element {
  return <OverviewPage extensions={DESK_EXTENSIONS} />
}
