import type { JSX } from 'solid-js'
import { dutchText } from '#locales/dutch'
import { exportUrl } from '../../api/downloads'
import type { Desk, DeskExtension } from '../../pairings/desk/extension'
import { useText } from '../../ui'
import { askAboutNumbers } from './ask-about-numbers'

function EngineInputLink(props: { desk: Desk }): JSX.Element {
  const t = useText(dutchText)
  return (
    <a class="small" href={exportUrl(props.desk.id, 'engine')} download="">
      {t().engineInput}
    </a>
  )
}

export default {
  order: 30,
  when: ({ settings }) => settings.system === 'swiss',
  askAbout: (refusal, command) =>
    refusal.code === 'numbers-out-of-place'
      ? askAboutNumbers(refusal.outOfPlace).then((numbers) => numbers && { ...command, numbers })
      : undefined,
  WhenReady: EngineInputLink,
} satisfies DeskExtension
