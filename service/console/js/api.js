// The public API, and nothing else.

import { h } from "./dom.js";
import { pause } from "./timing.js";

const ATTEMPTS = 3;
const UNREACHABLE = { status: 0, code: "unreachable", detail: "The server did not answer. Try again in a moment." };

/** A refusal, with the fields of its problem document. */
export class Problem extends Error {
  constructor(document) {
    super(document.detail);
    Object.assign(this, document);
  }
}

/** `crypto.randomUUID` is missing on the plain-HTTP address that a phone uses at the table. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Api {
  #token;
  #base;

  constructor(token, base = "v1") {
    this.#token = token;
    this.#base = base;
  }

  campaign(id) {
    return new Api(this.#token, `v1/campaigns/${encodeURIComponent(id)}`);
  }

  async get(path = "", query = {}) {
    return (await this.#persist("GET", path, { query })).json();
  }

  async send(method, path, body, options = {}) {
    const response = await this.#persist(method, path, { ...options, body });
    return response.status === 204 ? null : response.json();
  }

  /** The browser, not this page, holds the bytes, and spills large ones to disk. */
  async download(path, filename, query = {}) {
    const href = URL.createObjectURL(await (await this.#persist("GET", path, { query })).blob());
    h("a", { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** One attempt. A `File` is streamed from disk as it is; any other body is sent as JSON. */
  async request(method, path, { query = {}, body, key, headers, signal } = {}) {
    const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
    const isFile = body instanceof File;
    const response = await fetch(this.#base + path + (given.length ? `?${new URLSearchParams(given)}` : ""), {
      method,
      signal,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        Authorization: `Bearer ${this.#token}`,
        ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
        ...(key && { "Idempotency-Key": key }),
        ...headers,
      },
    }).catch(() => null);
    if (response?.ok) return response;
    // A proxy's error page is not a problem document.
    throw new Problem((await response?.json().catch(() => null)) ?? UNREACHABLE);
  }

  /** Tries again where that cannot make anything happen twice. */
  async #persist(method, path, options) {
    const isRepeatable = method === "GET" || options.key;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.request(method, path, options);
      } catch (problem) {
        const mayPass = problem.status === 429 || (isRepeatable && [0, 503].includes(problem.status));
        if (!mayPass || attempt === ATTEMPTS) throw problem;
        await pause(1000);
      }
    }
  }
}
