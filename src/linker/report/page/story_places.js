/* The side panel's stories of places: output sections, regions, lines of script and addresses. */

function outputStory(output, listsInputs = true) {
  const sections = rowsWith("sections", "output", output).filter((each) => each.size);
  const fillers = fillersIn(output);
  const padding = sum(fillers, (filler) => (filler.use === "padding" ? filler.size : 0));
  const isCopied = (output.load_address ?? output.address) !== output.address;
  return [
    make(
      "p",
      whereItIs(output, "output section"),
      output.region && [" in ", mention(output.region)],
    ),
    facts(
      ["Made by", lineOf(output.step) ?? "No line of the script names it: it is an orphan."],
      [
        "Stored at",
        isCopied && [
          make("code", hex(output.load_address)),
          ", from where the start-up code must copy it",
        ],
      ],
      ["Padding", padding && `${bytes(padding)}, for alignment`],
    ),
    sizedList("Set aside", fillers.filter(isSetAside), (filler) =>
      make("span", lineOf(filler.step)),
    ),
    listsInputs && sizedList("Inputs, largest first", largestFirst(sections), sectionInFile),
  ];
}

function regionStory(region) {
  const uses = Object.keys(USES)
    .filter((use) => region[use])
    .map((use) => ({ use, size: region[use] }));
  const tenants = rowsWith("tenants", "region", region);
  const sections = tenants.flatMap((tenant) => rowsWith("sections", "output", tenant.output));
  return [
    make(
      "p",
      region.origin !== undefined && ["region at ", make("code", hex(region.origin)), ": "],
      usageText(region),
    ),
    usageBar(region),
    sizedList("Used for", uses, ({ use }) => make("span", USES[use])),
    sizedList("Largest first", largestFirst(sections.filter((each) => each.size)), sectionInFile),
  ];
}

function oneStepStory(step, isAlone) {
  if (step.kind === "output") return outputStory(step.output, isAlone);
  const matched = rowsWith("sections", "step", step).filter((each) => each.size);
  const placed = matched.filter((each) => each.output).sort((a, b) => a.address - b.address);
  const moved = step.dot_after - step.dot_before;
  const atAddress = (section) =>
    make("span", make("code.quiet", hex(section.address ?? 0)), " ", sectionInFile(section));
  return [
    make("p", make("code", step.text)),
    facts(
      [
        "Location counter",
        isInMemory(step) && [
          make("code", hex(step.dot_before)),
          moved !== 0 && [" → ", make("code", hex(step.dot_after))],
          moved > 0 && ` (${bytes(moved)})`,
        ],
      ],
      ["Sets", nameList(rowsWith("symbols", "step", step))],
      ["Value", step.value !== undefined && make("code", hex(step.value))],
      [
        "Does nothing",
        step.unwanted && "PROVIDE only defines a name that is needed and undefined.",
      ],
      ["Places", step.kind === "inputs" && !moved && !placed.length && "nothing"],
    ),
    sizedList("Placed", placed, atAddress),
    sizedList(
      "Matched, but not linked",
      matched.filter((each) => !each.output),
      sectionInFile,
    ),
  ];
}

function lineStory(step) {
  const steps = step.script ? stepsOnLine(step.script, step.line) : [step];
  return paged(steps, (each) => make(".step", oneStepStory(each, steps.length === 1)), 8);
}

function addressStory({ id: address }) {
  const { tenant, runs, section, filler } = spotAt(address);
  if (!tenant) return make("p.verdict", "The program has nothing at this address.");
  const holder = section && holderOf(section, runs - section.address);
  return facts(
    [
      "Is",
      holder
        ? [`byte ${runs - holder.address} of `, mention(holder), " from ", mention(section.file)]
        : USES[filler?.use],
    ],
    ["Copied at start-up to", runs !== address && make("code", hex(runs))],
    [
      "Placed by",
      placedBy({ step: (section ?? filler ?? tenant.output).step, output: tenant.output }),
    ],
  );
}
