import type { Accessor } from 'solid-js'
import { termsText } from '#locales/terms'
import { PAIRING_SYSTEMS, type PairingSystemName } from '../../core/model'
import { type Option, optionsOf, useText } from '../ui'

export function useSystemOptions(): Accessor<Option<PairingSystemName>[]> {
  const terms = useText(termsText)
  return () => optionsOf(PAIRING_SYSTEMS, terms().systems)
}
