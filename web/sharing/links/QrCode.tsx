import './links.css'
import { createMemo, type JSX, Show } from 'solid-js'
import { encode } from 'uqr'
import { sharingText } from '#locales/sharing'
import { Notice, useText } from '../../ui'
import { isLoopback } from './address'

/** Black on white in either theme, with the quiet border of four modules that scanners need. */
export function QrCode(props: { address: string }): JSX.Element {
  const t = useText(sharingText)
  const code = createMemo(() => encode(props.address, { ecc: 'M', border: 4 }))
  const path = (): string =>
    code()
      .data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
      .join('')
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t().qrCodeFor({ address: props.address })}
      viewBox={`0 0 ${code().size} ${code().size}`}
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path()} fill="#000" shape-rendering="crispEdges" />
    </svg>
  )
}

export function UnreachableNotice(props: { address: string }): JSX.Element {
  const t = useText(sharingText)
  return (
    <Show when={isLoopback(props.address)}>
      <Notice tone="warning">{t().onlyThisComputer}</Notice>
    </Show>
  )
}
