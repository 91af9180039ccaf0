// A table that sorts by the column whose heading was clicked.

class SortableTable {
  // A column has a title and value(row). A column of figures also has format(value),
  // and may have tone(value, row). pick(row) is called when a row is chosen.
  constructor(node, columns, pick, sortBy = null) {
    Object.assign(this, { columns, pick, rows: [], chosen: null, descending: true });
    this.sortBy = columns.find((column) => column.title === sortBy);
    this.headings = columns.map((column) =>
      html("th", { class: column.format ? undefined : "text", scope: "col" },
        html("button", { onclick: () => this.sort(column) }, column.title)));
    this.body = html("tbody", {});
    node.append(html("thead", {}, html("tr", {}, this.headings)), this.body);
  }

  sort(column) {
    this.descending = column === this.sortBy ? !this.descending : !!column.format;
    this.sortBy = column;
    this.show(this.rows);
  }

  show(rows) {
    this.rows = this.sortBy ? [...rows].sort((a, b) => this.compare(a, b)) : rows;
    this.headings.forEach((heading, index) => {
      const order = this.descending ? "descending" : "ascending";
      heading.setAttribute("aria-sort", this.columns[index] === this.sortBy ? order : "none");
    });
    replace(this.body, this.rows.map((row) => this.draw(row)));
    this.mark(this.chosen);
  }

  mark(chosen) {
    this.chosen = chosen;
    [...this.body.rows].forEach((node, index) => {
      node.ariaCurrent = this.rows[index] === chosen ? "true" : null;
    });
  }

  // A missing figure comes last in either order.
  compare(first, second) {
    const [a, b] = [first, second].map(this.sortBy.value);
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    const order = this.sortBy.format ? a - b : a.localeCompare(b);
    return this.descending ? -order : order;
  }

  draw(row) {
    const cells = this.columns.map((column) => {
      const value = column.value(row);
      return column.format
        ? html("td", { class: column.tone?.(value, row) }, column.format(value))
        : html("td", { class: "text", title: value }, value);
    });
    const onclick = () => this.pick(row);
    const onkeydown = (event) => event.key === "Enter" && onclick();
    return html("tr", { tabindex: 0, onclick, onkeydown }, cells);
  }
}
