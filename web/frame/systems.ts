import type { Accessor } from 'solid-js'
import { PAIRING_SYSTEMS, type PairingSystemName } from '../../core/model'
import { type Option, optionsOf, useText } from '../ui'
import { appText } from './text'

export function useSystemOptions(): Accessor<Option<PairingSystemName>[]> {
  const t = useText(appText)
  return () => optionsOf(PAIRING_SYSTEMS, t().systems)
}
