import { type Accessor, createSignal, onCleanup } from 'solid-js'
import type { Room } from './screens'

/** Text is measured in the font that this browser really uses. Widths are kept, since each result lays the lists out anew. */
function measure(element: Element, { width, height }: DOMRectReadOnly): Room {
  const { fontFamily, fontSize } = getComputedStyle(element)
  const em = Number.parseFloat(fontSize)
  function measurer(weight: number): (text: string) => number {
    const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D
    canvas.font = `${weight} ${fontSize} ${fontFamily}`
    canvas.textRendering = 'geometricPrecision'
    const known = new Map<string, number>()
    return (text) => {
      const found = known.get(text) ?? canvas.measureText(text).width / em
      known.set(text, found)
      return found
    }
  }
  const [plain, bold] = [measurer(400), measurer(700)]
  return { width: width / em, height: height / em, widthOf: (text, isBold) => (isBold ? bold : plain)(text) }
}

/** The room inside the element that is given to the second function. It follows the window's size. */
export function createRoom(): [Accessor<Room | undefined>, (element: Element) => void] {
  const [room, setRoom] = createSignal<Room>()
  const observer = new ResizeObserver(([entry]) => entry && setRoom(measure(entry.target, entry.contentRect)))
  onCleanup(() => observer.disconnect())
  return [room, (element) => observer.observe(element)]
}
