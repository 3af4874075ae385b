import './logo.css'
import { createSignal, type JSX, Show } from 'solid-js'
import { printText } from '#locales/print'
import { LOGO_SIZE } from '../../core/commands/logo'
import { hasRole } from '../../core/tournament/decision'
import { useTournament } from '../api'
import { Button, Notice, useCommand, useText } from '../ui'
import { FilePicker } from '../ui/FilePicker'

async function asLogo(file: File): Promise<string> {
  const image = await createImageBitmap(file)
  const scale = Math.min(1, LOGO_SIZE.width / image.width, LOGO_SIZE.height / image.height)
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(image.width * scale)
  canvas.height = Math.ceil(image.height * scale)
  const context = canvas.getContext('2d')!
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL('image/png')
}

export function LogoPicker(props: { value: string | null; onChange: (logo: string | null) => unknown }): JSX.Element {
  const t = useText(printText)
  const [unreadable, setUnreadable] = createSignal<string>()

  async function choose(file: File): Promise<void> {
    const logo = await asLogo(file).catch(() => null)
    setUnreadable(logo ? undefined : file.name)
    if (logo) await props.onChange(logo)
  }

  return (
    <>
      <Show when={props.value} fallback={<FilePicker label={t().addLogo} onPick={choose} />}>
        {(logo) => (
          <div class="row">
            <img class="logo-preview" src={logo()} alt={t().logo} />
            <Button class="push" size="small" onClick={() => props.onChange(null)}>
              {t().removeLogo}
            </Button>
          </div>
        )}
      </Show>
      <Show when={unreadable()}>{(name) => <Notice tone="danger">{t().notAnImage({ file: name() })}</Notice>}</Show>
    </>
  )
}

export function LogoField(): JSX.Element {
  const live = useTournament()
  const send = useCommand()
  return (
    <Show when={hasRole(live.role(), 'editor')}>
      <LogoPicker value={live.tournament().logo} onChange={(logo) => send({ type: 'set-logo', logo })} />
    </Show>
  )
}
