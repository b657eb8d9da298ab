@echo off
rem Double-click this. It installs whatever is missing, and starts the game.
setlocal
title Clock Patience
set "PATH=%~dp0.tools\bin;%PATH%"
set "VOICECLOCK_COMMAND=%~nx0"
if not exist "%~dp0pyproject.toml" (
    echo Please unpack the whole ZIP file first: right-click it and choose Extract All.
    goto failed
)
if not exist "%SystemRoot%\System32\msvcp140.dll" (
    echo Installing Microsoft's Visual C++ runtime, which the game needs in order to listen.
    winget install --exact --id Microsoft.VCRedist.2015+.x64 --accept-source-agreements --accept-package-agreements
)
where uv >nul 2>nul
if errorlevel 1 (
    echo Installing uv, which fetches Python and the libraries.
    set "UV_UNMANAGED_INSTALL=%~dp0.tools\bin"
    powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
    if errorlevel 1 goto failed
)
if not exist "%~dp0.venv" echo Setting up Clock Patience. This takes a few minutes, once.
rem The x86-64 Python, because some of the libraries have no build for Windows on Arm.
uv sync --quiet --inexact --no-dev --no-install-project --extra natural --python cpython-3.13-windows-x86_64 --project "%~dp0."
if errorlevel 1 if not exist "%~dp0.venv\Lib\site-packages\numpy" goto failed
set "PYTHONPATH=%~dp0."
"%~dp0.venv\Scripts\python.exe" -P -m voiceclock %*
if errorlevel 130 exit /b
if not errorlevel 1 exit /b

:failed
echo.
echo Clock Patience stopped, for the reason above.
pause
exit /b 1
