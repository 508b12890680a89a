// Links, files and pictures on their way into the app, and files on their way out.
(() => {
  function takeLink() {
    const link = window.FacedownActivity?.takeLink() || (location.hash && location.href);
    if (!link) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    dioxus.send({ link });
  }

  addEventListener("hashchange", takeLink);
  takeLink();

  /** @param {Uint8Array} bytes */
  function base64(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += 0x8000)
      text += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
    return btoa(text);
  }

  /**
   * @param {CanvasImageSource} source
   * @param {number} width
   * @param {number} height
   */
  function paint(source, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: Math.ceil(width),
      height: Math.ceil(height),
    });
    const context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return context;
  }

  /**
   * A small picture is enlarged, since the reader wants several pixels for each module of a code.
   * @param {CanvasImageSource} source
   * @param {number} width
   * @param {number} height
   * @param {boolean} live
   */
  function sendPicture(source, width, height, live) {
    const scale = (live ? 1280 : 1920) / Math.max(width, height);
    const context = paint(source, width * scale, height * scale);
    const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const pixels = new Uint8Array(data.length / 4).map((_, at) => data[at * 4 + 1]);
    dioxus.send({ picture: { width: context.canvas.width, pixels: base64(pixels), live } });
  }

  /** @param {File | undefined} file */
  async function takeFile(file) {
    if (!file) return;
    const most = /** @type {HTMLElement | null} */ (document.querySelector("[data-most]"))?.dataset
      .most;
    if (file.size > Number(most)) return dioxus.send("too-large");
    const picture = await createImageBitmap(file).catch(() => null);
    if (picture) return sendPicture(picture, picture.width, picture.height, false);
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    dioxus.send({ file: base64(new Uint8Array(bytes)) });
  }

  // In the page, since iOS may ignore a field that is not. But outside the app's own element, where
  // Dioxus takes over the clicks on a file field, and on a phone then gives nothing.
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", () =>
    takeFile(chooser.files?.[0]).finally(() => (chooser.value = "")),
  );

  /**
   * Runs for as long as the frame is on screen.
   * @param {HTMLElement} frame
   */
  async function scan(frame) {
    const video = Object.assign(document.createElement("video"), {
      playsInline: true,
      muted: true,
    });
    frame.append(video);
    /** @type {MediaStream | undefined} */
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: 1280 },
      });
      video.srcObject = stream;
      if (frame.isConnected) await video.play();
      while (frame.isConnected && !document.hidden) {
        if (video.videoWidth) sendPicture(video, video.videoWidth, video.videoHeight, true);
        await new Promise((resolve) => setTimeout(resolve, 350));
      }
    } catch {
      if (frame.isConnected) dioxus.send("no-camera");
    }
    stream?.getTracks().forEach((track) => track.stop());
    video.remove();
  }

  document.addEventListener("click", ({ target }) => {
    const [job, frame] = [
      target instanceof HTMLElement && target.dataset.does,
      document.getElementById("camera"),
    ];
    if (job === "choose") chooser.click();
    if (job === "scan" && frame && !frame.querySelector("video")) scan(frame);
  });

  // A one-line field would run a record's lines together, and cannot take a picture.
  document.addEventListener("paste", (event) => {
    if (!document.getElementById("camera") || !event.clipboardData) return;
    const [file, text] = [event.clipboardData.files[0], event.clipboardData.getData("text")];
    event.preventDefault();
    takeFile(file ?? new File([text], ""));
  });

  document.addEventListener("facedown-draw", async ({ detail: { name, svg } }) => {
    try {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
      await image.decode();
      const { canvas } = paint(image, image.width * 2, image.height * 2);
      dioxus.send({ drawn: { name, png: canvas.toDataURL("image/png").split(",")[1] } });
    } catch (error) {
      dioxus.send({ "not-drawn": String(error) });
    }
  });

  document.addEventListener("facedown-export", async ({ detail: { name, type, bytes } }) => {
    const files = [
      new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name, { type }),
    ];
    const hasSheet = matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files });
    const isDone =
      hasSheet &&
      (await navigator.share({ files }).then(
        () => true,
        (error) => error.name === "AbortError",
      ));
    if (isDone) return;
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(files[0]),
      download: name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
})();
