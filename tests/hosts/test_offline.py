"""An installed copy: with the server gone, and when a new export appears."""

import json
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.site import OFFLINE, READY, solve, static_host
from tutor.app.pages import PAGES
from tutor.files.tutorial import open_tutorial
from tutor.publish.export.site import export_site

LESSON = "index.html?scenario=obsidian/hold-the-gate"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => setTimeout(resume, 50));
  }
}"""


def export(shop, out, runtime):
    assert not export_site(open_tutorial(shop), out, runtime=runtime).problems


def retitle(shop, title):
    (shop / "tutorial.yaml").write_text(f"format: 1\ntitle: {title}\ngames: [obsidian]\n")


def test_with_the_server_gone_every_page_opens_again_and_again(shop, runtime, tmp_path, new_page):
    (shop / "private-notes.txt").write_text("not for readers")
    export(shop, site := tmp_path / "www" / "shop", runtime)
    manifest = json.loads((site / "tutor.webmanifest").read_bytes())
    assert manifest["name"] == "Corner Shop"
    assert (site / manifest["icons"][0]["src"]).read_text() == (shop / "logo.svg").read_text()
    page = new_page(reduced_motion="reduce")
    with static_host(site.parent, asked=(asked := [])) as host:
        page.goto(f"{host}shop/?page=judge")
        page.wait_for_selector(OFFLINE)
        expect(page.locator("#site-status")).to_have_text("Ready to work offline.")
        tools = page.context.new_cdp_session(page)
        faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [each["errorId"] for each in faults if each["errorId"] != "in-incognito"] == []
    engine = [path for path in asked if path.endswith(".bin")]
    assert len(engine) == len(set(engine))
    tools.send("Network.clearBrowserCache")
    for name in (each for each in PAGES if each != "table"):
        page.goto(f"{host}shop/?page={name}")
        page.wait_for_selector(f"{READY}{OFFLINE.removeprefix('html')}")
        assert (name, page.locator(".tutor-toast-error, .site-tool").count()) == (name, 0)
    page.goto(f"{host}shop/{LESSON}")
    page.wait_for_selector(READY)
    expect(page.locator(".tutor-board")).to_contain_text("Hill Tortoise")
    assert page.locator(".tutor-board img").first.evaluate("img => img.decode().then(() => true)")
    assert solve(page) == "3 of 3 stars"
    snapshot = "async () => (await caches.open('tutor /shop/ snapshot')).matchAll()"
    assert page.evaluate(f"async () => (await (await ({snapshot})())[0].blob()).size") > 1e7


def test_a_new_export_arrives_whole_or_not_at_all_and_keeps_the_stars(
    shop, runtime, tmp_path, new_page
):
    export(shop, site := tmp_path / "www", runtime)
    page, brand = new_page(reduced_motion="reduce"), ".tutor-brand"
    new_page.expect_errors()
    with static_host(site) as host:
        page.goto(host + LESSON)
        page.wait_for_selector("[data-hint]")
        assert solve(page) == "3 of 3 stars"
        page.wait_for_selector(OFFLINE)

        before = set(site.glob("assets/*.bin"))
        retitle(shop, "Harbour")
        export(shop, site, runtime)
        late = next(file for file in site.glob("assets/*.bin") if file not in before)
        whole = late.read_bytes()
        late.write_bytes(whole[:100])
        page.evaluate(UPDATE)
        page.goto(f"{host}?page=learn")
        page.wait_for_selector(READY)
        expect(page.locator(brand)).to_have_text("Corner Shop")

        late.write_bytes(whole)
        page.evaluate(UPDATE)
        expect(page.locator("#site-message")).to_contain_text("A new version")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(brand)).to_have_text("Harbour")
    page.wait_for_selector(READY)
    expect(page.locator(".tutor-course-head")).to_contain_text("1 of 1 lessons")

    # A site that goes back to lessons only lets go of its installed copies.
    shutil.rmtree(site)
    retitle(shop, "Lessons")
    export(shop, site, None)
    with static_host(site, urlsplit(host).port):
        page.evaluate(UPDATE)
        page.reload()
        expect(page.locator(brand)).to_have_text("Lessons")
