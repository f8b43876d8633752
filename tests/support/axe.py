"""What axe finds wrong with a screen."""

from tests.support.checkout import ROOT

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text()
RUN_AXE = """async () => {
    const rules = { "target-size": { enabled: true } };
    // Which button has scrolled half under this bar depends only on the machine's fonts.
    const bar = document.querySelector(".page .action-bar");
    bar?.style.setProperty("position", "static");
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    bar?.style.removeProperty("position");
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


async def faults_of(tab):
    await tab.settle()
    if not await tab.page.evaluate("() => !!window.axe"):
        await tab.page.evaluate(f"() => {{ {AXE} }}")
    return await tab.page.evaluate(RUN_AXE)
