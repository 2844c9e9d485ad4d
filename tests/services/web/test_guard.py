"""Who gets past the guard, in front of an application that takes reads and writes."""

import threading
from contextlib import contextmanager

import httpx
import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from newsglobe_services.local.servers.ports import free_port
from newsglobe_services.web.guard import AccessGuard
from newsglobe_services.web.server import listen, make_server
from newsglobe_services.web.settings import WebSettings
from tests.pipeline import wait_for
from tests.services.ingest.site import Site

TOKEN = "correct horse:bättery&1"
BEARER = {"Authorization": f"Bearer {TOKEN}".encode()}
WRITES = ["POST", "PUT", "PATCH", "DELETE"]
_PAGE = '<h1>Inside</h1><script type="module" src="/static/js/core/api.js"></script>'
_WRITE = """async () => {
    const { credentials } = await import("/static/js/core/api.js");
    return (await fetch("/api/write", { method: "POST", headers: credentials() })).status;
}"""


@contextmanager
def guarded(token):
    """Yield a client of the guarded application, whose `writes` lists those that got through."""
    writes = []

    def write(request):
        writes.append(request.method)
        return JSONResponse({})

    routes = [
        Route("/", lambda _: HTMLResponse(_PAGE)),
        Route("/api/read", lambda _: JSONResponse({})),
        Route("/api/write", write, methods=WRITES),
        Mount("/static", StaticFiles(packages=[("newsglobe_services.web", "static")])),
    ]
    port, server = free_port(), make_server(AccessGuard(Starlette(routes=routes), token))
    # The service's own loop looks only once a second whether to stop.
    server = uvicorn.Server(server.config)
    thread = threading.Thread(target=server.run, args=[[listen(WebSettings(web_port=port))]])
    thread.start()
    try:
        wait_for(lambda: server.started)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
            client.writes, client.origin = writes, f"http://127.0.0.1:{port}"
            client.link = str(httpx.URL(f"{client.origin}/", params={"token": token}))
            yield client
    finally:
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("token", [None, TOKEN])
def test_only_the_site_itself_and_programs_may_write(token):
    with guarded(token) as site:
        elsewhere = [
            {"Sec-Fetch-Site": place, "Sec-Fetch-Mode": mode}
            for place in ("cross-site", "same-site")
            for mode in ("navigate", "no-cors", "cors")
        ] + [{"Origin": origin} for origin in ("http://127.0.0.1:1", "https://other.example", "null")]
        for headers in elsewhere:
            for method in WRITES:
                assert site.request(method, "/api/write", headers=BEARER | headers).status_code == 403
        assert site.writes == []
        for headers in {}, {"Sec-Fetch-Site": "same-origin"}, {"Origin": site.origin}:
            assert site.post("/api/write", headers=BEARER | headers).status_code == 200
        assert site.get("/", headers=BEARER | elsewhere[0]).status_code == 200


def test_the_cookie_that_other_ports_see_hides_the_token_and_opens_nothing_but_the_pages():
    with guarded(TOKEN) as site:
        assert site.get("/", params={"token": "wrong"}).status_code == 401
        assert not site.cookies
        cookie = site.get(site.link).headers["set-cookie"]
        assert "httponly" in cookie.lower()
        assert "horse" not in cookie
        assert site.get("/").status_code == 200
        assert site.get("/api/read").status_code == 401
        assert site.post("/api/write").status_code == 401
        [(name, value)] = site.cookies.items()
        site.cookies.clear()
        assert site.get("/api/read", headers={"Authorization": f"Bearer {value}"}).status_code == 401
        crowded = f'{name}=theirs; odd="{{é; {name}={value}; {name}=more'.encode()
        assert site.get("/", headers={"Cookie": crowded}).status_code == 200


def test_a_browser_signs_in_to_two_installations_and_another_local_page_cannot_write(browser):
    with guarded(TOKEN) as first, guarded("second") as second, Site() as other, browser.new_context() as tabs:
        page, complaints = tabs.new_page(), []
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(first.origin)
        assert "newsglobe env --link" in page.inner_text("main")
        assert not any("Content Security Policy" in text for text in complaints)

        page.goto(first.link)
        assert page.url == f"{first.origin}/"
        page.goto(second.origin)
        page.get_by_label("paste the token").fill("second")
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"{second.origin}/")
        page.get_by_text("Inside").wait_for()
        page.wait_for_load_state()
        for site in first, second:
            page.goto(site.origin)
            assert page.inner_text("h1") == "Inside"
            assert page.evaluate(_WRITE) == 200

        form = f'<form method="post" action="{first.origin}/api/write"><button>Send</button></form>'
        page.goto(other.serve("/", form.encode(), headers={"Content-Type": "text/html"}))
        with page.expect_response("**/api/write") as answer:
            page.get_by_role("button").click()
        assert (answer.value.status, first.writes) == (403, ["POST"])
