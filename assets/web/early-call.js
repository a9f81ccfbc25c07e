// Calls a link's host while the program downloads, so that the program finds its connection open.
// This is only a head start: whatever isn't ready, or fails, the program does by itself.

const query = new URLSearchParams(location.search);
const [room, watch] = [query.get("room"), query.get("watch")];
// The second half of a group's code is a secret, which the signalling server isn't told.
const host = room ? `wildstackhost-${room.toUpperCase().slice(0, 16)}` : watch && `wildstackwatch-${watch}`;
/** A host hangs up on a link that says nothing for 8 s, as while a name is typed. */
const MOST_CALLS = 6;
/** The public server hangs up on a client that sends fast. */
const SIGNAL_INTERVAL_MS = 120;
/** How long the program waits for the handshakes of a call that has found a route. */
const HANDSHAKES_MS = 1500;

/** @typedef {{ server: string, socket: WebSocket, connection: RTCPeerConnection, channel: RTCDataChannel, answer: string }} Call */

/** @type {{ url: string, bytes: Uint8Array } | undefined} */
let config;
/** @type {Call | undefined} */
let current;
let isOver = false;

const randomName = () => Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} named A server as the link or the site names it. */
function serverAt(named) {
  const { protocol, host: machine, pathname, search } = new URL(named, location.href);
  return `${protocol.replace("http", "ws")}//${machine}${pathname.replace(/(\/peerjs)?\/*$/, "")}/peerjs${search}`;
}

/**
 * Speaks as the program's own dialer does, which is as PeerJS's client does.
 * @param {string} server
 * @param {RTCIceServer[]} iceServers
 * @returns {Promise<Call>} Once the host has hung up.
 */
async function call(server, iceServers) {
  const [name, connection] = [randomName(), new RTCPeerConnection({ iceServers })];
  const connectionId = `dc_${watch === null ? "" : "watch0"}${name}`;
  const socket = new WebSocket(`${server}${server.includes("?") ? "" : "?key=peerjs"}&id=wildstack-${name}&token=${randomName()}&version=1.5.5`);
  const made = (current = { server, socket, connection, channel: connection.createDataChannel("wildstack"), answer: "" });
  let sending = Promise.resolve();
  /** @type {(type: string, payload: object) => void} */
  const send = (type, payload) => {
    sending = sending.then(() => {
      socket.send(JSON.stringify({ type, payload: { ...payload, type: "data", connectionId }, dst: host }));
      return new Promise((done) => setTimeout(done, SIGNAL_INTERVAL_MS));
    });
  };
  const described = connection.setLocalDescription();
  socket.addEventListener("message", async ({ data }) => {
    const { type, src, payload } = JSON.parse(data);
    if (type === "OPEN" && !src) {
      await described;
      // The offer has the candidates so far in it.
      send("OFFER", { sdp: connection.localDescription, label: connectionId, reliable: true, serialization: "binary" });
      connection.addEventListener("icecandidate", ({ candidate: found }) => {
        if (found?.candidate) {
          send("CANDIDATE", { candidate: { candidate: found.candidate, sdpMid: "0", sdpMLineIndex: 0 } });
        }
      });
    } else if (type === "ANSWER" && src === host) {
      made.answer = payload.sdp.sdp;
      connection.setRemoteDescription(payload.sdp).catch(() => {});
    } else if (type === "CANDIDATE" && src === host) {
      connection.addIceCandidate(payload.candidate).catch(() => {});
    }
  });
  made.channel.addEventListener("open", () => socket.close());
  await new Promise((done) => made.channel.addEventListener("close", done));
  return made;
}

async function callAhead() {
  const url = new URL("config.json", location.href).href;
  const response = await fetch(url, { cache: "no-cache" });
  const bytes = new Uint8Array(await response.arrayBuffer());
  config = response.ok ? { url, bytes } : undefined;
  const { server = "peerjs", iceServers = [], relay } = config ? JSON.parse(new TextDecoder().decode(bytes)) : {};
  const wantsWebRtc = !relay && query.get("transport")?.toLowerCase() !== "websocket";
  for (let count = 0; wantsWebRtc && count < MOST_CALLS; count += 1) {
    if (isOver) {
      return;
    }
    // oxlint-disable-next-line no-await-in-loop -- each call follows the end of the last
    (await call(serverAt(query.get("server") ?? server), iceServers)).connection.close();
  }
}

Object.assign(globalThis, {
  /** @param {string} url */
  takeEarlyConfig(url) {
    const bytes = config?.url === url ? config.bytes : undefined;
    config = undefined;
    return bytes;
  },
  /** A new call would take longer than the end of one that is nearly through. */
  async finishEarlyCall() {
    const made = current;
    if (made?.channel.readyState === "connecting" && ["connected", "completed"].includes(made.connection.iceConnectionState)) {
      await new Promise((done) => {
        made.channel.addEventListener("open", done);
        setTimeout(done, HANDSHAKES_MS);
      });
    }
  },
  /**
   * @param {string} server
   * @param {string} peer
   */
  takeEarlyLink(server, peer) {
    const made = current;
    [current, isOver] = [undefined, true];
    if (made?.channel.readyState === "open" && made.server === server && peer === host) {
      return [made.connection, made.channel, made.answer];
    }
    made?.socket.close();
    made?.connection.close();
    return undefined;
  },
});

if (host) {
  callAhead().catch(() => {});
}

export {};
