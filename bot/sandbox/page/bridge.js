// Telegram's side of the bridge to a Mini App in an iframe.

/** Each colour of Telegram's theme, in the light and in the dark. */
const COLOURS = {
  bg_color: ["#ffffff", "#182220"],
  secondary_bg_color: ["#edf1ee", "#0b1110"],
  header_bg_color: ["#ffffff", "#182220"],
  bottom_bar_bg_color: ["#ffffff", "#182220"],
  section_bg_color: ["#ffffff", "#182220"],
  section_separator_color: ["#dde4df", "#293633"],
  section_header_text_color: ["#147556", "#62d0a5"],
  text_color: ["#17211d", "#e9f0ec"],
  hint_color: ["#5f6f68", "#97a9a1"],
  subtitle_text_color: ["#5f6f68", "#97a9a1"],
  link_color: ["#147556", "#62d0a5"],
  accent_text_color: ["#147556", "#62d0a5"],
  destructive_text_color: ["#c5423a", "#f08a83"],
  button_color: ["#17795a", "#17795a"],
  button_text_color: ["#ffffff", "#ffffff"],
};
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/**
 * @typedef {object} Requests What an app can ask of the sheet around it.
 * @property {() => void} ready
 * @property {() => void} close
 * @property {(visible: boolean) => void} showBack
 * @property {(url: string) => void} openLink
 */

export class Bridge {
  #frame;
  #requests;
  #origin;
  #dark;
  #visible = true;
  #ended = new AbortController();

  /**
   * Loads an app into `frame`, and starts to answer it.
   * @param {HTMLIFrameElement} frame
   * @param {string} url With the launch parameters in its fragment.
   * @param {boolean} dark
   * @param {Requests} requests
   */
  constructor(frame, url, dark, requests) {
    this.#frame = frame;
    this.#requests = requests;
    this.#origin = new URL(url).origin;
    this.#dark = dark;
    addEventListener("message", (message) => this.#receive(message), { signal: this.#ended.signal });
    const resizes = new ResizeObserver(() => this.#sendViewport());
    resizes.observe(frame);
    this.#ended.signal.onabort = () => resizes.disconnect();
    frame.src = `${url}&tgWebAppThemeParams=${encodeURIComponent(JSON.stringify(this.#theme()))}`;
  }

  /** @param {boolean} dark */
  setDark(dark) {
    if (dark === this.#dark) return;
    this.#dark = dark;
    this.#send("theme_changed", { theme_params: this.#theme() });
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this.#send("visibility_changed", { is_visible: visible });
  }

  pressBack() {
    this.#send("back_button_pressed");
  }

  end() {
    this.#ended.abort();
  }

  /** @param {MessageEvent} message */
  #receive({ source, origin, data }) {
    // As in Telegram, the bridge is closed to a page that the app has moved on to.
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    const { eventType, eventData } = JSON.parse(data);
    this.#answers(eventData ?? {})[eventType]?.();
  }

  /**
   * What is done for each event. Others, such as haptics, have no effect on this page.
   * @param {Record<string, unknown>} data
   * @returns {Record<string, (() => void) | undefined>}
   */
  #answers(data) {
    return {
      iframe_ready: () => this.#visible || this.#send("visibility_changed", { is_visible: false }),
      web_app_ready: this.#requests.ready,
      web_app_close: this.#requests.close,
      web_app_expand: () => this.#sendViewport(),
      web_app_request_viewport: () => this.#sendViewport(),
      web_app_request_theme: () => this.#send("theme_changed", { theme_params: this.#theme() }),
      web_app_request_safe_area: () => this.#send("safe_area_changed", NO_INSETS),
      web_app_request_content_safe_area: () => this.#send("content_safe_area_changed", NO_INSETS),
      web_app_request_fullscreen: () => this.#send("fullscreen_failed", { error: "UNSUPPORTED" }),
      web_app_setup_back_button: () => this.#requests.showBack(Boolean(data.is_visible)),
      web_app_open_link: () => this.#requests.openLink(String(data.url)),
      web_app_open_tg_link: () => this.#requests.openLink(`https://t.me${data.path_full}`),
    };
  }

  #theme() {
    return Object.fromEntries(Object.entries(COLOURS).map(([name, pair]) => [name, pair[Number(this.#dark)]]));
  }

  #sendViewport() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    this.#send("viewport_changed", { width, height, is_expanded: true, is_state_stable: true });
  }

  /**
   * @param {string} eventType
   * @param {object} [eventData]
   */
  #send(eventType, eventData) {
    // Until the app has loaded, the frame holds an empty document of this page's own origin.
    if (this.#frame.contentDocument) return;
    this.#frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }
}
