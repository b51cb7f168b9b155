/** In groups of four, to be read out or copied onto a board. */
export function Fingerprint({ value }: { value: string }) {
  return (
    <p class="history-fingerprint">
      {value.match(/.{1,4}/g)?.map((group, index) => (
        <span key={index}>{group} </span>
      ))}
    </p>
  );
}
