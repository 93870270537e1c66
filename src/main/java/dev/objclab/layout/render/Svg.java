package dev.objclab.layout.render;

/// Writes an SVG document, for the byte map and for the trace's flow chart. A `style` is a class of
/// the document's style sheet. Names go in only as text, never as markup.
public final class Svg {
  private static final char LAST_XML_CHARACTER = '\uFFFD';

  private final StringBuilder body = new StringBuilder();

  public void title(String text) {
    element("title", escape(text));
  }

  public void rect(String style, int x, int y, int width, int height, int radius) {
    element(
        "rect", "", "class", style, "x", x, "y", y, "width", width, "height", height, "rx", radius);
  }

  /// A square-cornered rectangle. An empty `tooltip` is none.
  void box(String style, double x, int y, int width, int height, String tooltip) {
    String title = tooltip.isEmpty() ? "" : "<title>" + escape(tooltip) + "</title>";
    element("rect", title, "class", style, "x", x, "y", y, "width", width, "height", height);
  }

  public void path(String style, String outline) {
    element("path", "", "class", style, "d", outline);
  }

  public void text(String style, Number x, int y, String text) {
    if (!text.isEmpty()) {
      element("text", escape(text), "class", style, "x", x, "y", y);
    }
  }

  /// The document around all that was written, on a white page.
  public String document(int width, int height, String styles) {
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" xml:space="preserve">
    <style>
    %3$s</style>
    <rect width="100%%" height="100%%" style="fill: #fff; stroke: none"/>
    %4$s</svg>
    """
        .formatted(width, height, styles, body);
  }

  /// `attributes` alternates names and values, none of which come from the user.
  private void element(String name, String markup, Object... attributes) {
    body.append('<').append(name);
    for (int i = 0; i < attributes.length; i += 2) {
      body.append(' ').append(attributes[i]).append("=\"").append(attributes[i + 1]).append('"');
    }
    body.append('>').append(markup).append("</").append(name).append(">\n");
  }

  private static String escape(String text) {
    var escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '<' -> escaped.append("&lt;");
        case '>' -> escaped.append("&gt;");
        case '&' -> escaped.append("&amp;");
        default -> escaped.append(c < ' ' || c > LAST_XML_CHARACTER ? '?' : c);
      }
    }
    return escaped.toString();
  }
}
