@import dev.shortener.code.Code
@param Urls urls
@param Code code
@param int size
<figure class="qr">
  <img src="${urls.qr(code, "svg")}" alt="QR code of the short link" width="${size}" height="${size}">
  <figcaption>
    <a href="${urls.qr(code, "png")}" download="${Labels.fileName(code)}.png" aria-label="Download the QR code as PNG">PNG</a>
    <a href="${urls.qr(code, "svg")}" download="${Labels.fileName(code)}.svg" aria-label="Download the QR code as SVG">SVG</a>
  </figcaption>
</figure>
