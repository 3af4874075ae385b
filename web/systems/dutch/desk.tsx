import Download from 'lucide-solid/icons/download'
import type { JSX } from 'solid-js'
import { dutchText } from '#locales/dutch'
import { download } from '../../downloads/download'
import type { Desk, DeskExtension } from '../../pairings/desk/extension'
import { Button, useText } from '../../ui'
import { askAboutNumbers } from './ask-about-numbers'

function EngineInput(props: { desk: Desk }): JSX.Element {
  const t = useText(dutchText)
  return (
    <Button
      variant="quiet"
      size="small"
      icon={Download}
      onClick={() => download(props.desk.tournament, { format: 'engine' })}
    >
      {t().engineInput}
    </Button>
  )
}

export default {
  order: 30,
  when: ({ settings }) => settings.system === 'swiss',
  askAbout: (refusal, command) =>
    refusal.code === 'numbers-out-of-place'
      ? askAboutNumbers(refusal.outOfPlace).then((numbers) => numbers && { ...command, numbers })
      : undefined,
  WhenReady: EngineInput,
} satisfies DeskExtension
