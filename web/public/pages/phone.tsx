import { phoneText } from '#locales/phone'
import { Document } from '../frame/Document'
import { Footer } from '../frame/parts'
import { SiteFrame } from '../frame/SiteFrame'
import { ENTER_PATH } from '../phone/links'
import { type Rendered, renderHtml } from '../render'
import type { Site } from '../visit'

/** For a phone whose camera cannot read the QR code. */
export function renderCodeForm(site: Site): Rendered {
  const text = phoneText[site.language]
  return renderHtml(site, () => (
    <SiteFrame heading={text.title} title={text.title} description={text.typeCode}>
      <form class="stack tight" action={ENTER_PATH}>
        <label for="code">{text.typeCode}</label>
        <div class="find-field">
          <input id="code" class="input" name="code" required autocomplete="off" autocapitalize="characters" />
          <button type="submit" class="button" data-variant="primary">
            {text.open}
          </button>
        </div>
      </form>
    </SiteFrame>
  ))
}

/** The phone's own script draws the boards. */
export function renderPhoneShell(site: Site): Rendered {
  const text = phoneText[site.language]
  return renderHtml(site, () => (
    <Document title={text.title} description={text.title}>
      <div id="phone">
        <noscript>{text.needsScript}</noscript>
      </div>
      <Footer />
    </Document>
  ))
}
